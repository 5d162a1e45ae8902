function h = compat_ruler_object(ax, letter)
  % The object that stands for the axis 'X', 'Y' or 'Z' of an axes: an empty group, made when first asked for.
  children = get(ax, 'Children', 'native');
  tag = ['compat_ruler_', letter];
  place = find(strcmp(compat_each(children, 'Tag'), tag), 1);
  if isempty(place)
    h = __hggroup__('Parent', ax, 'Tag', tag);
    compat_state(h, struct('kind', 'numericruler', 'decoration', true, 'ruler', letter));
  else
    h = children(place);
  end
end
