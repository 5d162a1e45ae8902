function varargout = polyfit(x, y, n)
  % Fit a polynomial of degree n to data, by least squares.
  % p = polyfit(x, y, n); [p, S] = polyfit(...) also gives R, df, normr and rsquared, for the errors in polyval.
  % [p, S, mu] = polyfit(...) fits in (x - mu(1)) / mu(2), where mu holds the mean and the standard deviation.
  % Method: the QR factorization of the Vandermonde matrix.
  % Example:
  %   [p, S] = polyfit(1:5, [2.1, 3.9, 6.2, 7.8, 10.1], 1);
  narginchk(3, 3);
  if numel(x) ~= numel(y)
    error('polyfit:size', 'polyfit: x and y must have the same number of elements.');
  elseif ~isscalar(n) || n < 0 || n ~= fix(n)
    error('polyfit:degree', 'polyfit: the degree must be a whole number that is not negative.');
  end
  isSingle = isa(x, 'single') || isa(y, 'single');
  x = full(double(x(:)));
  y = full(double(y(:)));
  m = numel(x);
  mu = [];
  if nargout > 2
    mu = [mean(x); norm(x - mean(x)) / sqrt(max(m - 1, 1))];
    x = (x - mu(1)) / mu(2);
  end
  V = ones(m, n + 1);
  for k = n:-1:1
    V(:, k) = V(:, k + 1) .* x;
  end
  R = NaN(min(m, n + 1), n + 1);
  p = NaN(n + 1, 1);
  if all(isfinite(V(:)))
    R = compat_householder([V, y], min(m, n + 1), false);
    p = polyfit_solve(R(1:min(m, n + 1), 1:n + 1), R(1:min(m, n + 1), n + 2));
    R = R(1:min(m, n + 1), 1:n + 1);
  end
  normr = norm(y - V * p);
  S = struct('R', R, 'df', max(0, m - n - 1), 'normr', normr, 'rsquared', 1 - (normr / norm(y - sum(y) / m)) ^ 2);
  p = p.';
  if isSingle
    p = single(p);
  end
  varargout = {p, S, mu};
end

function p = polyfit_solve(R, c)
  [m, n] = size(R);
  lengths = sqrt(ones(1, m) * abs(R) .^ 2);
  if m == n && all(lengths > 0) && rcond(R * diag(1 ./ lengths)) > n * eps
    p = compat_substitute(R, c, true);
    return
  end
  if m < n
    warning('polyfit:PolyNotUnique', ['polyfit: the polynomial is not unique; degree >= number of points.', char(10)]);
  else
    warning('polyfit:RepeatedPointsOrRescale', ['polyfit: the polynomial is badly conditioned. Add distinct ', ...
      'points, lower the degree, or centre and scale with [p, S, mu] = polyfit(...).', char(10)]);
    lengths(lengths == 0) = 1;
    p = compat_basic_solution(R * diag(1 ./ lengths), c) ./ lengths';
    return
  end
  p = compat_basic_solution(R, c);
end
