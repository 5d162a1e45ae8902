function varargout = polyval(p, x, S, mu)
  % Evaluate a polynomial at each element of x.
  % y = polyval(p, x), polyval(p, x, [], mu); [y, delta] = polyval(p, x, S), polyval(p, x, S, mu)
  % S and mu come from polyfit. delta is the standard error in predicting a new observation at x.
  % Example:
  %   y = polyval([3, 2, 1], [5, 7, 9]);
  if nargin < 2 || numel(p) ~= length(p)
    error('polyval:arguments', 'polyval: give a vector of coefficients, and the points.');
  end
  if nargin > 3
    x = (x - mu(1)) / mu(2);
  end
  y = zeros(size(x), class(x(1:0) * 1));
  if ~isempty(p)
    y = y + p(1);
  end
  for k = 2:numel(p)
    y = y .* x + p(k);
  end
  delta = [];
  if nargout > 1
    if nargin < 3 || ~isstruct(S)
      error('polyval:RequiresS', 'polyval: error estimates need the struct S from polyfit.');
    end
    delta = Inf(size(x));
    if S.df == 0
      warning('polyval:ZeroDOF', ['polyval: the fit has no degrees of freedom, so delta is Inf.', char(10)]);
      varargout = {y, delta};
      return
    end
    powers = cumprod([ones(1, numel(x)); ones(numel(p) - 1, 1) * x(:)'], 1);
    leverage = ones(1, numel(p)) * abs(compat_substitute(S.R', powers(end:-1:1, :), false)) .^ 2;
    delta = reshape(S.normr * sqrt((1 + leverage) / S.df), size(x));
  end
  varargout = {y, delta};
end
