function r = roots(p)
  % Find the roots of a polynomial, as the eigenvalues of its companion matrix.
  % roots(p), where p holds the coefficients from the highest power down
  % Example:
  %   roots([1 -3 2 0])
  if ~isempty(p) && ~isvector(p)
    compat_stat_error('roots', 'the coefficients must be a vector.');
  elseif ~allfinite(p)
    compat_stat_error('roots', 'the coefficients must not be NaN or Inf.');
  end
  if ~isfloat(p)
    p = double(p);
  end
  r = zeros(0, 1, class(p));
  p = reshape(p, 1, numel(p));
  used = find(p ~= 0);
  if isempty(used)
    return
  end
  degree = used(end) - used(1);
  if degree > 0
    companion = [-p(used(1) + 1:used(end)) / p(used(1)); eye(degree - 1, degree)];
    r = eig(companion);
  end
  r = reshape([zeros(numel(p) - used(end), 1); r], numel(p) - used(1), 1);
end
