function D = pdist2(X, Y, metric, exponent)
  % Distances from each row of X to each row of Y.
  % D = pdist2(X, Y), pdist2(X, Y, metric), or pdist2(X, Y, 'minkowski', p)
  % metric: 'euclidean' (default), 'squaredeuclidean', 'cityblock', 'chebychev', 'hamming', 'cosine' or 'correlation'
  % Example:
  %   pdist2([0 0; 1 1], [3 4])
  X = compat_stat_numbers('pdist2', X, 'real');
  Y = compat_stat_numbers('pdist2', Y, 'real');
  if nargin < 3
    metric = 'euclidean';
  end
  metric = compat_stat_choice('pdist2', 'a distance', metric, {'euclidean', 'squaredeuclidean', 'cityblock', ...
    'chebychev', 'minkowski', 'hamming', 'cosine', 'correlation'});
  if ndims(X) > 2 || ndims(Y) > 2 || size(X, 2) ~= size(Y, 2) || nargin > 3 && ~strcmp(metric, 'minkowski')
    compat_stat_error('pdist2', 'X and Y must have the same columns, and only ''minkowski'' takes a parameter.');
  elseif nargin < 4
    exponent = 2 - strcmp(metric, 'cityblock');
  end
  if strcmp(metric, 'correlation')
    X = X - mean(X, 2);
    Y = Y - mean(Y, 2);
  end
  if any(strcmp(metric, {'cosine', 'correlation'}))
    D = 1 - (X ./ vecnorm(X, 2, 2)) * (Y ./ vecnorm(Y, 2, 2))';
    D(D < 0) = 0;
    return
  end
  D = zeros(size(X, 1), size(Y, 1));
  for k = 1:size(X, 2)
    gaps = abs(repmat(X(:, k), 1, size(Y, 1)) - repmat(Y(:, k)', size(X, 1), 1));
    if strcmp(metric, 'chebychev') || exponent == Inf
      D = max(D, gaps, 'includenan');
    elseif strcmp(metric, 'hamming')
      D = D + sign(gaps) / size(X, 2);
    else
      D = D + gaps .^ exponent;
    end
  end
  if any(strcmp(metric, {'euclidean', 'minkowski'})) && exponent < Inf
    D = D .^ (1 / exponent);
  end
end
