function y = cplxpair(x, tolerance)
  % Sort a vector into conjugate pairs by real part, the negative imaginary part first, and then the real values.
  % y = cplxpair(x), or cplxpair(x, tol) with a relative tolerance other than 100 * eps
  % Example:
  %   y = cplxpair([3, 1 + 2i, 1 - 2i]);
  if nargin < 2 || isempty(tolerance)
    tolerance = 100 * eps;
  end
  if ~isvector(x) && ~isempty(x)
    error('cplxpair:size', 'cplxpair: only a vector is supported.');
  end
  y = reshape(x, 1, []);
  plain = abs(imag(y)) <= tolerance * abs(y);
  reals = sort(real(y(plain)));
  rest = y(~plain);
  y = [];
  while ~isempty(rest)
    [~, first] = max(abs(imag(rest)) .* (real(rest) - min(real(rest)) <= tolerance * abs(rest)));
    [gap, second] = min(abs(rest - conj(rest(first))));
    if gap > tolerance * abs(rest(first))
      error('cplxpair:unpaired', 'cplxpair: the complex numbers cannot be paired.');
    end
    y = [y, real(rest(first)) + [-1i, 1i] * abs(imag(rest(first)))];
    rest = rest(setdiff(1:numel(rest), [first, second]));
  end
  y = reshape([y, reshape(reals, 1, [])], size(x));
end
