function compat_draw_surface(h)
  % Take in the properties that were set on a surface.
  state = compat_state(h);
  p = state.properties;
  for name = {'XData', 'YData', 'ZData', 'CData'}
    if any(strcmp(state.changed, name{1}))
      p.(name{1}) = compat_field_values(name{1}, p.(name{1}));
      if name{1}(1) ~= 'Z'
        p.([name{1}, 'Mode']) = 'manual';
      end
    end
  end
  if strcmp(p.XDataMode, 'auto')
    p.XData = 1:size(p.ZData, 2);
  end
  if strcmp(p.YDataMode, 'auto')
    p.YData = (1:size(p.ZData, 1))';
  end
  if strcmp(p.CDataMode, 'auto')
    p.CData = p.ZData;
  end
  state.properties = p;
  state.key = compat_face_key(p);
  scaled = size(p.CData, 3) == 1 && strcmp(p.CDataMapping, 'scaled');
  colors = [];
  if scaled
    colors = p.CData;
  end
  compat_field_drawn(h, state, p.XData, p.YData, p.ZData, colors);
end
