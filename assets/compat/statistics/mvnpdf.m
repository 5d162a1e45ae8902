function y = mvnpdf(X, mu, Sigma)
  % Density of the multivariate normal distribution at each row of X.
  % y = mvnpdf(X), mvnpdf(X, mu) or mvnpdf(X, mu, Sigma). A row Sigma holds the diagonal of the covariance.
  % Example:
  %   mvnpdf([0 0; 1 1], [0 0], [1 0.5; 0.5 2])
  X = compat_stat_numbers('mvnpdf', X, 'real');
  if nargin < 2 || isempty(mu)
    mu = 0;
  end
  if nargin < 3 || isempty(Sigma)
    Sigma = eye(max(size(X, 2), size(mu, 2)));
  elseif isrow(Sigma)
    Sigma = diag(Sigma);
  end
  d = size(Sigma, 1);
  if d > 1 && isequal(size(X), [d, 1])
    X = X';
  end
  if d > 1 && isequal(size(mu), [d, 1])
    mu = mu';
  end
  if ~isequal(size(Sigma), [d, d]) || size(X, 2) ~= d || ~any(size(mu, 2) == [1, d])
    compat_stat_error('mvnpdf', 'X and mu must have a column for each row of the square matrix Sigma.');
  end
  [R, failed] = chol(Sigma);
  if failed || norm(Sigma - Sigma', 1) > 1e-10 * norm(Sigma, 1)
    compat_stat_error('mvnpdf', 'Sigma must be symmetric and positive definite.');
  end
  Z = (X - mu) * inv(R);
  y = exp(-compat_sum_along(Z .* Z, 2) / 2 - sum(log(diag(R))) - d * log(2 * pi) / 2);
end
