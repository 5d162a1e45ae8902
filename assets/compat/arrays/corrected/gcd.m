function varargout = gcd(A, B)
  % Give the greatest common divisors of the elements of two arrays.
  % G = gcd(A, B)
  % [G, U, V] = gcd(A, B) also gives Bezout's coefficients, with A .* U + B .* V = G, by Euclid's extended method.
  % Example:
  %   [G, U, V] = gcd(30, 56)
  if nargout < 2
    varargout = {builtin('gcd', A, B)};
    return
  end
  compat_used('gcd');
  [A, B] = compat_same_size('gcd', A, B);
  kind = class(A(1:0) + B(1:0));
  given = double([A(:); B(:)]);
  if ~isreal(given) || any(given ~= fix(given) | abs(given) > flintmax()) || kind(1) == 'u'
    error('gcd:input', 'gcd: for Bezout''s coefficients, give whole numbers up to flintmax in a class that has a sign.');
  end
  current = [abs(double(A(:))), repmat([1, 0], numel(A), 1)];
  next = [abs(double(B(:))), repmat([0, 1], numel(A), 1)];
  going = next(:, 1) ~= 0;
  while any(going)
    rest = current(going, :) - repmat(floor(current(going, 1) ./ next(going, 1)), 1, 3) .* next(going, :);
    current(going, :) = next(going, :);
    next(going, :) = rest;
    going = next(:, 1) ~= 0;
  end
  G = cast(reshape(current(:, 1), size(A)), kind);
  U = cast(reshape(current(:, 2), size(A)) .* sign(double(A)), kind);
  V = cast(reshape(current(:, 3), size(A)) .* sign(double(B)), kind);
  varargout = {G, U, V};
end
