function out = compat_constant_lines(caller, args, wanted)
  % The work of xline and yline.
  p = struct('Value', [], 'InterceptAxis', caller(1), 'Color', [0.15, 0.15, 0.15], 'LineStyle', '-', ...
    'LineWidth', 0.5, 'Alpha', 0.7, 'Label', '', 'LabelHorizontalAlignment', 'right', 'LabelColor', [], ...
    'LabelVerticalAlignment', 'top', 'LabelOrientation', 'aligned', 'FontSize', 10, 'FontWeight', 'normal', ...
    'FontAngle', 'normal', 'FontName', '', 'Interpreter', 'tex', 'Layer', 'top');
  call = compat_chart_call(caller, args, p, {}, true);
  compat_chart_count(call, 1:3, 'the values, and at most a line specification and labels');
  if numel(call.data) > 1 && ~isempty(char(call.data{2}))
    style = compat_chart_style(caller, char(call.data{2}));
    p = compat_merged(p, style);
    if isfield(style, 'Marker')
      p = rmfield(p, 'Marker');
    end
  end
  if numel(call.data) == 3
    p.Label = call.data{3};
  end
  p = compat_merged(p, call.given);
  if isa(p.Label, 'string')
    p.Label = cellstr(p.Label);
  end
  call.ax = compat_overlay_axes(call.ax);
  values = compat_chart_numbers(call.ax, upper(caller(1)), call.data{1});
  labels = p.Label;
  handles = cell(1, numel(values));
  for k = 1:numel(values)
    p.Value = values(k);
    if iscell(labels) && numel(labels) == numel(values)
      p.Label = labels{k};
    end
    handles{k} = compat_add_chart(call, 'constantline', p);
  end
  out = compat_chart_done(call, handles, wanted);
end
