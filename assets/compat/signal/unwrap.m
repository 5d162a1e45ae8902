function q = unwrap(p, tolerance, dim)
  % Remove the jumps of 2 * pi from phase angles.
  % q = unwrap(p), unwrap(p, tol), unwrap(p, tol, dim). Jumps below tol (by default pi) stay. NaN and Inf are skipped.
  % Example:
  %   q = unwrap([0, 3, -3, 0]);
  if nargin < 2 || isempty(tolerance)
    tolerance = pi;
  end
  if nargin < 3
    dim = [];
  end
  [q, layout] = compat_dim_first(p, dim);
  for k = 1:size(q, 2)
    rows = find(isfinite(q(:, k)));
    if numel(rows) > 1
      jumps = diff(q(rows, k));
      turns = sign(jumps) .* ceil(abs(jumps) / (2 * pi) - 0.5) .* (abs(jumps) >= tolerance);
      q(rows, k) = q(rows, k) - 2 * pi * cumsum([0; turns]);
    end
  end
  q = compat_dim_back(q, layout);
end
