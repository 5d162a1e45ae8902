function v = ppval(pp, x)
  % Evaluate a piecewise polynomial.
  % v = ppval(pp, x). For values of size d, v has the size [d, numel(x)] if x is a vector, and else [d, size(x)].
  % Example:
  %   v = ppval(spline(0:3, [0, 1, 8, 27]), [0.5, 1.5]);
  narginchk(2, 2);
  if isstruct(x)
    [pp, x] = deal(x, pp);
  end
  [breaks, coefs, pieces, order, dim] = unmkpp(pp);
  width = prod(dim);
  breaks = breaks(:);
  piece = compat_interval(breaks, x);
  offset = ones(width, 1) * (x(:) - breaks(piece)).';
  v = zeros(size(offset));
  v(isnan(offset)) = NaN;
  for k = 1:order
    if k > 1
      v = v .* offset;
    end
    power = reshape(coefs(:, k), width, pieces);
    v = v + power(:, piece);
  end
  if isequal(dim, 1)
    v = reshape(v, size(x));
  elseif isvector(x)
    v = reshape(v, [dim, numel(x)]);
  else
    v = reshape(v, [dim, size(x)]);
  end
end
