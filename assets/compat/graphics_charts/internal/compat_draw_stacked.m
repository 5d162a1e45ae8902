function compat_draw_stacked(host)
  % Pass the properties of a stackedplot that have changed on to its panels.
  state = compat_state(host);
  for name = state.changed
    value = state.properties.(name{1});
    if strcmp(name{1}, 'GridVisible')
      set(host, 'XGrid', value, 'YGrid', value);
      continue
    elseif strcmp(name{1}, 'DisplayLabels')
      value = cellstr(value);
      if numel(value) ~= numel(state.panels)
        compat_chart_error('stackedplot', 'give one of the DisplayLabels for each panel.');
      end
    end
    for k = 1:numel(state.panels)
      if strcmp(name{1}, 'DisplayLabels')
        ylabel(state.panels(k), value{k}, 'Interpreter', 'none');
      else
        set(get(state.panels(k), 'Children'), name{1}, value);
      end
    end
  end
end
