function children = compat_children(h)
  % Nelson's own list of the children of an object, oldest first, without those that have been deleted.
  children = get(h, 'Children', 'native');
  if ~isempty(children)
    children = children(isgraphics(children));
  end
end
