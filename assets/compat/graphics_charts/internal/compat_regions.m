function out = compat_regions(caller, args, wanted)
  % The work of xregion and yregion.
  call = compat_chart_call(caller, args, compat_fill_defaults('Value', [], 'InterceptAxis', caller(1), ...
    'FaceColor', [0.5, 0.5, 0.5], 'FaceAlpha', 0.3, 'EdgeColor', 'none', 'Layer', 'bottom'), {});
  compat_chart_count(call, 1:2, 'the two ends');
  call.ax = compat_overlay_axes(call.ax);
  ends = compat_chart_numbers(call.ax, upper(caller(1)), call.data{1});
  if numel(call.data) == 2
    [from, to] = compat_series(caller, ends(:), compat_chart_numbers(call.ax, upper(caller(1)), call.data{2}));
    ends = [from, to];
  elseif size(ends, 2) ~= 2
    ends = ends';
  end
  if size(ends, 2) ~= 2
    compat_chart_error(caller, 'give two ends for each band.');
  end
  handles = cell(1, size(ends, 1));
  for k = 1:size(ends, 1)
    call.values.Value = ends(k, :);
    handles{k} = compat_add_chart(call, 'constantregion', call.values);
  end
  out = compat_chart_done(call, handles, wanted);
end
