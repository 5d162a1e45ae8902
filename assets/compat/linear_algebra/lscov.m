function varargout = lscov(A, b, weights)
  % Solve a least-squares problem with weights, or with a known covariance of the errors.
  % x = lscov(A, b), lscov(A, b, w), lscov(A, b, V); [x, stdx, mse, S] = lscov(...) gives the errors of x too.
  % The columns of A must be independent, and V positive definite.
  % Example:
  %   [x, stdx] = lscov([1, 0; 1, 1; 1, 2], [1; 2; 4], [1; 1; 4]);
  [m, n] = size(A);
  both = full([A, b]);
  if nargin > 2 && isvector(weights)
    if numel(weights) ~= m || any(weights < 0)
      error('lscov:weights', 'lscov: there must be one weight for each row, and none negative.');
    end
    both = both .* repmat(sqrt(weights(:)), 1, size(both, 2));
  elseif nargin > 2
    both = compat_substitute(chol(full(weights))', both, false);
  end
  [Q, R] = qr(both(:, 1:n), 'econ');
  if m < n || rank(R) < n
    error('lscov:rank', 'lscov: the columns of A are not independent. Use lsqminnorm.');
  end
  inverse = compat_substitute(R, eye(n), true);
  x = compat_substitute(R, Q' * both(:, n + 1:end), true);
  mse = sum(abs(both(:, n + 1:end) - both(:, 1:n) * x) .^ 2, 1) / max(m - n, 1);
  covariance = inverse * inverse';
  varargout = {x, sqrt(diag(covariance) * mse), mse, covariance * mse(1)};
end
