function compat_draw_image(h)
  % Take in the properties that were set on an image.
  state = compat_state(h);
  p = state.properties;
  p.CData = compat_field_values('The colour data', p.CData);
  if ndims(p.CData) > 3 || ~any(size(p.CData, 3) == [1 3])
    error('graphics:data', 'The colour data of an image must be a matrix, or an m-by-n-by-3 array.');
  end
  names = {'YData', 'XData'};
  for k = 1:2
    if any(strcmp(state.changed, names{k})) && ~isempty(p.(names{k}))
      p.([names{k}, 'Mode']) = 'manual';
    end
    if strcmp(p.([names{k}, 'Mode']), 'auto') || isempty(p.(names{k}))
      p.(names{k}) = [1, size(p.CData, k)];
    end
  end
  state.properties = p;
  state.tight = 'XY';
  colors = [];
  if size(p.CData, 3) == 1 && strcmp(p.CDataMapping, 'scaled')
    colors = p.CData;
  end
  compat_field_drawn(h, state, compat_image_span(p.XData, size(p.CData, 2)), ...
    compat_image_span(p.YData, size(p.CData, 1)), 0, colors);
end
