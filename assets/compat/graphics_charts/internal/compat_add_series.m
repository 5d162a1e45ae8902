function handles = compat_add_series(call, kind, p)
  % Add a chart for each series in the data of a call, which are y, or x and y.
  [X, Y] = compat_chart_series(call, call.data);
  handles = cell(1, size(Y, 2));
  for k = 1:size(Y, 2)
    p.XData = X(:, k)';
    p.YData = Y(:, k)';
    handles{k} = compat_add_chart(call, kind, p);
  end
end
