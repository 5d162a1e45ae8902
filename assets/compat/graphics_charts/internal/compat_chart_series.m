function [X, Y] = compat_chart_series(call, data)
  % The series that data, which is {y} or {x, y}, holds for the axes of a call, in columns.
  x = [];
  if numel(data) > 1
    x = compat_chart_numbers(call.ax, 'X', data{1});
  end
  [X, Y] = compat_series(call.caller, x, compat_chart_numbers(call.ax, 'Y', data{min(2, numel(data))}));
end
