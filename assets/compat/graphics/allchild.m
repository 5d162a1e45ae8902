function children = allchild(h)
  % Return the children of a graphics object, also those with hidden handles.
  % Example:
  %   plot(1:3, 'HandleVisibility', 'off');
  %   children = allchild(gca());
  children = compat_listed_children(compat_handle(h), true);
end
