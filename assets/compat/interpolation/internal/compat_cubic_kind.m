function method = compat_cubic_kind(caller, grids)
  % Return what 'cubic' means on a cell of rising columns: cubic convolution, which needs even spacing, or a spline.
  method = 'convolution';
  for k = 1:numel(grids)
    x = grids{k};
    if norm(x - linspace(x(1), x(end), numel(x))', Inf) > 1e-6 * (x(2) - x(1)) + 4 * eps * norm(x, Inf)
      method = 'spline';
    end
  end
  if strcmp(method, 'spline')
    compat_notice([caller, ': the points are not evenly spaced, so ''cubic'' uses a spline, as in MATLAB.']);
  end
end
