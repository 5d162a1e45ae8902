function d = pdist(X, varargin)
  % Distances between the rows of X, as a row in the order (2, 1), (3, 1), ..., (3, 2), ...
  % d = pdist(X), or pdist(X, metric) with a metric of pdist2
  % Example:
  %   squareform(pdist([0 0; 3 4; 6 8]))
  D = pdist2(X, X, varargin{:});
  d = reshape(D(tril(ones(size(D)), -1) > 0), 1, []);
end
