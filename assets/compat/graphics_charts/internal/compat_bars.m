function out = compat_bars(caller, args, wanted)
  % The work of bar and barh.
  defaults = compat_fill_defaults('XData', [], 'YData', [], 'BarWidth', 0.8, 'BarLayout', 'grouped', ...
    'GroupWidth', [], 'Horizontal', 'off', 'BaseValue', 0, 'ShowBaseLine', 'on', 'BaseLine', compat_base_line(), ...
    'CData', [], 'Labels', [], 'LabelLocation', 'end-outside', 'LabelColor', [0.15, 0.15, 0.15], 'FontSize', 9, ...
    'XEndPoints', [], 'YEndPoints', [], 'XOffset', 0);
  if strcmp(caller, 'barh')
    defaults.Horizontal = 'on';
  end
  call = compat_chart_call(caller, args, defaults, {'grouped', 'stacked', 'hist', 'histc'});
  compat_chart_count(call, 1:3, 'y, or x and y, and at most a width');
  data = call.data;
  p = call.values;
  named = ~isnumeric(data{1}) && ~islogical(data{1});
  if numel(data) == 3 || numel(data) == 2 && isscalar(data{2}) && ~isscalar(data{1}) && ~named
    p.BarWidth = data{end};
    data(end) = [];
  end
  if isfield(call.style, 'Color') && ~isfield(call.given, 'FaceColor')
    p.FaceColor = call.style.Color;
  end
  if call.flags.stacked
    p.BarLayout = 'stacked';
  end
  letters = 'XY';
  if compat_switched_on(p.Horizontal)
    letters = 'YX';
  end
  call.ax = compat_chart_axes(call.ax, 'on');
  y = compat_chart_numbers(call.ax, letters(2), data{end});
  x = [];
  if numel(data) == 2
    x = compat_chart_numbers(call.ax, letters(1), data{1});
  end
  [X, Y] = compat_series(caller, x, y);
  places = unique(X(isfinite(X)));
  if numel(unique(X(isfinite(X(:, 1)), 1))) < nnz(isfinite(X(:, 1)))
    compat_chart_error(caller, 'the x values must be unique. Sum or average the repeated ones first.');
  end
  touching = call.flags.hist || call.flags.histc;
  if touching
    p.BarWidth = 1;
    if call.flags.histc && size(X, 1) > 1
      steps = diff(X, 1, 1);
      X = X + [steps; steps(end, :)] / 2;
    end
  end
  handles = cell(1, size(Y, 2));
  for k = 1:size(Y, 2)
    p.XData = X(:, k)';
    p.YData = Y(:, k)';
    if strcmp(p.FaceColor, 'flat') && ~isfield(call.given, 'CData') && size(Y, 2) > 1
      p.CData = k;
    end
    handles{k} = compat_add_chart(call, 'bar', p, struct('draw', 'compat_draw_stack', 'place', [k, size(Y, 2)], ...
      'below', compat_stack_below(Y(:, 1:k)), 'touching', touching, 'tight', letters(1)));
  end
  compat_join_stack(handles);
  if (numel(data) == 1 || ~named) && numel(places) <= 15 && all(places == round(places)) && ~touching
    compat_bar_ticks(call.ax, letters(1), places(:)');
  end
  out = compat_chart_done(call, handles, wanted);
end
