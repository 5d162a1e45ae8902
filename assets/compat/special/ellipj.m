function varargout = ellipj(u, m)
  % Return the Jacobi elliptic functions.
  % [sn, cn, dn] = ellipj(u, m), for real u and the parameter 0 <= m <= 1
  % Method: the arithmetic-geometric mean (DLMF 22.20).
  % Example:
  %   [sn, cn, dn] = ellipj(0:0.5:3, 0.5);
  if ~isreal(u) || ~isreal(m) || any(m(:) < 0 | m(:) > 1)
    error('ellipj:domain', 'ellipj: u must be real, and m between 0 and 1.');
  end
  u = u + zeros(size(m));
  m = m + zeros(size(u));
  a = ones(size(m));
  b = sqrt(1 - m);
  ratios = cell(1, 10);
  for k = 1:10
    ratios{k} = (a - b) ./ (a + b);
    [a, b] = deal((a + b) / 2, sqrt(a .* b));
  end
  phase = 2 ^ 10 * a .* u;
  for k = 10:-1:1
    phase = (phase + asin(ratios{k} .* sin(phase))) / 2;
  end
  sn = sin(phase);
  cn = cos(phase);
  sn(find(m == 1)) = tanh(u(m == 1));
  cn(find(m == 1)) = 1 ./ cosh(u(m == 1));
  dn = sqrt(1 - m + m .* cn .^ 2);
  varargout = {sn, cn, dn};
end
