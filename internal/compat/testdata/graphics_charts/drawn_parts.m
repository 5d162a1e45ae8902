function values = drawn_parts(h, type, name)
  % What Nelson holds for one property of each child of this type, once the chart's figure is finished.
  compat_finish(ancestor(h, 'figure'));
  children = get(h, 'Children', 'native');
  values = {};
  for k = 1:numel(children)
    if strcmp(get(children(k), 'Type', 'native'), type)
      values{end + 1} = get(children(k), name, 'native');
    end
  end
end
