function compat_draw_colorbar(bar)
  % Take in the properties that were set on a colour bar.
  state = compat_state(bar);
  p = state.properties;
  older = {'YTick', 'Ticks'; 'XTick', 'Ticks'; 'YTickLabel', 'TickLabels'; 'XTickLabel', 'TickLabels'; ...
    'YLim', 'Limits'; 'XLim', 'Limits'; 'YDir', 'Direction'; 'XDir', 'Direction'};
  for k = 1:numel(state.changed)
    name = state.changed{k};
    row = find(strcmp(older(:, 1), name));
    if ~isempty(row)
      p.(older{row, 2}) = p.(name);
      name = older{row, 2};
    end
    switch name
      case {'Ticks', 'TickLabels', 'Limits'}
        p.([name, 'Mode']) = 'manual';
      case 'Location'
        p.Location = compat_colorbar_location(p.Location);
      case 'Color'
        set(bar, 'native', 'XColor', p.Color, 'YColor', p.Color);
      case 'Visible'
        set(bar, 'native', 'Visible', p.Visible);
    end
  end
  if ~isnumeric(p.Limits) || numel(p.Limits) ~= 2 || ~(p.Limits(1) < p.Limits(2))
    error('graphics:colorbar', 'The Limits of a colour bar must be two increasing numbers.');
  end
  if ~strcmp(p.Location, 'manual')
    state.upright = any(strncmp(p.Location, {'ea', 'we'}, 2));
  end
  state.properties = p;
  state.changed = {};
  compat_state(bar, state);
  compat_finish_colorbar(bar);
end
