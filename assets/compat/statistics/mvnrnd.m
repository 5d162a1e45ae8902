function R = mvnrnd(mu, Sigma, count)
  % Random rows from a multivariate normal distribution.
  % R = mvnrnd(mu, Sigma, n) draws n rows. Sigma is a covariance matrix, or a row with its diagonal.
  % R = mvnrnd(mu, Sigma) draws one row for each row of mu.
  % Example:
  %   mvnrnd([0 5], [1 0.5; 0.5 2], 3)
  if size(Sigma, 1) == 1
    Sigma = diag(Sigma);
  end
  width = size(Sigma, 1);
  if isequal(size(mu), [width, 1])
    mu = mu';
  end
  if nargin < 3
    count = size(mu, 1);
  end
  if ~isequal(size(Sigma), [width, width]) || size(mu, 2) ~= width || ~any(size(mu, 1) == [1, count])
    compat_stat_error('mvnrnd', 'Sigma must be one d-by-d matrix, and mu have d columns and 1 or n rows.');
  end
  [V, D] = eig((Sigma + Sigma') / 2);
  variances = diag(D);
  slack = 100 * width * eps(max(abs(variances)));
  if any(variances < -slack) || any(any(abs(Sigma - Sigma') > slack))
    compat_stat_error('mvnrnd', 'Sigma must be symmetric and positive semidefinite.');
  end
  R = mu + randn(count, width) * diag(sqrt(max(variances, 0))) * V';
end
