function Z = compat_sample_function(f, X, Y)
  % The real values of f at each point of a grid, or NaN. f need not take arrays.
  % The points go in as columns, on which a matrix product fails instead of giving a wrong answer.
  if nargin(f) == 1
    inputs = {X(:)};
  else
    inputs = {X(:), Y(:)};
  end
  try
    Z = f(inputs{:});
    last = {X(end), Y(end)};
    one = f(last{1:numel(inputs)});
    whole = numel(Z) == numel(X) && (isequal(Z(end), one) || ~(abs(Z(end) - one) > 1e-9 * abs(one)));
  catch
    whole = false;
  end
  if ~whole
    Z = zeros(size(X));
    for k = 1:numel(X)
      point = {X(k), Y(k)};
      Z(k) = f(point{1:numel(inputs)});
    end
  end
  Z = reshape(double(Z), size(X));
  Z(imag(Z) ~= 0 | ~isfinite(Z)) = NaN;
  Z = real(Z);
end
