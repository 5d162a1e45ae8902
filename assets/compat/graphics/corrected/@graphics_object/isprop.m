function found = isprop(h, name)
  % Tell which graphics objects have a property.
  % Example:
  %   found = isprop(gca(), 'XTickLabelRotation');
  found = false(size(h));
  for k = 1:numel(h)
    found(k) = isgraphics(h(k)) && (builtin('@graphics_object/isprop', h(k), name) ...
      || any(strcmpi(compat_property_names(h(k)), char(name))));
  end
end
