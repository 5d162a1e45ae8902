function out = compat_sample_charts(caller, args, wanted, defaults)
  % The work of boxchart and violinplot, whose XData has the place of each value in YData.
  call = compat_chart_call(caller, args, compat_merged(defaults, struct('XData', [], 'YData', [], ...
    'GroupByColor', [], 'Orientation', 'vertical')), {});
  compat_chart_count(call, 1:2, 'the values, or their groups and the values');
  p = rmfield(call.values, 'GroupByColor');
  call.ax = compat_chart_axes(call.ax, 'off');
  letters = 'XY';
  if strncmpi(p.Orientation, 'h', 1)
    letters = 'YX';
  end
  y = compat_chart_numbers(call.ax, letters(2), call.data{end});
  if isvector(y)
    y = y(:);
  end
  groups = call.data{1};
  if numel(call.data) == 1
    groups = cellstr(string(1:size(y, 2)));
  end
  x = compat_chart_numbers(call.ax, letters(1), groups);
  if numel(x) == size(y, 2)
    x = repmat(x(:)', size(y, 1), 1);
  elseif numel(x) == size(y, 1)
    x = repmat(x(:), 1, size(y, 2));
  elseif numel(x) ~= numel(y)
    compat_chart_error(caller, 'give one group for each value.');
  end
  series = ones(numel(y), 1);
  names = {''};
  if ~isempty(call.values.GroupByColor)
    [series, names] = compat_group_codes(caller, call.values.GroupByColor, numel(y));
  end
  spacing = [min(diff(unique(x(isfinite(x))))), 1];
  handles = cell(1, numel(names));
  for k = 1:numel(names)
    p.XData = reshape(x(series == k), 1, []);
    p.YData = reshape(y(series == k), 1, []);
    p.DisplayName = names{k};
    handles{k} = compat_add_chart(call, caller, p, struct('slot', spacing(1) / numel(names), ...
      'offset', spacing(1) * (k - (numel(names) + 1) / 2) / numel(names), 'spacing', spacing(1)));
  end
  out = compat_chart_done(call, handles, wanted);
end
