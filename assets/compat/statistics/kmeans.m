function varargout = kmeans(X, k, varargin)
  % Divide the rows of X into k clusters, by squared Euclidean distance. A row with NaN gets the index NaN.
  % [index, centres, sums, distances] = kmeans(X, k)
  % Options: 'Replicates', 'MaxIter' (100), and 'Start' ('plus', or a matrix of centres).
  % Method: Lloyd's iteration from k-means++ seeds. It finds a local minimum, so use several replicates.
  % Example:
  %   [index, centres] = kmeans([0 0; 0 1; 9 9; 9 8], 2, 'Replicates', 3)
  options = compat_stat_options('kmeans', varargin, struct('Replicates', 1, 'MaxIter', 100, 'Start', 'plus', ...
    'Distance', 'sqeuclidean', 'Display', 'off'));
  compat_stat_choice('kmeans', 'Distance', options.Distance, {'sqeuclidean'});
  X = double(compat_stat_numbers('kmeans', X, 'real'));
  if isrow(X)
    X = X';
  end
  if ischar(options.Start)
    compat_stat_choice('kmeans', 'Start', options.Start, {'plus'});
  elseif isempty(k)
    k = size(options.Start, 1);
  end
  points = compat_complete_rows(X);
  if ~all(cellfun(@compat_stat_is_count, {k, options.Replicates, options.MaxIter}, {1, 1, 1})) ...
      || size(unique(points, 'rows'), 1) < k
    compat_stat_error('kmeans', 'k, Replicates and MaxIter must be counts, and X must have k different rows.');
  elseif ~ischar(options.Start) && ~isequal(size(options.Start), [k, size(X, 2)])
    compat_stat_error('kmeans', 'Start must have a row for each cluster, and the columns of X.');
  end
  for turn = 1:options.Replicates
    centres = options.Start;
    if ischar(centres)
      centres = kmeans_seeds(points, k);
    end
    [centres, cost, settled] = kmeans_iterate(points, centres, options.MaxIter);
    if turn == 1 || cost < best.cost
      best = struct('centres', centres, 'cost', cost, 'settled', settled);
    end
  end
  if ~best.settled
    warning('kmeans:notConverged', 'kmeans: the clusters were still changing at MaxIter. Raise it.');
  end
  distances = pdist2(X, best.centres, 'squaredeuclidean');
  [least, index] = min(distances, [], 2);
  index(isnan(least)) = NaN;
  known = ~isnan(least);
  varargout = {index, best.centres, accumarray(index(known), least(known), [k, 1]), distances};
end

function centres = kmeans_seeds(points, k)
  centres = points(randi(size(points, 1)), :);
  nearest = Inf;
  for count = 2:k
    nearest = min(nearest, pdist2(points, centres(end, :), 'squaredeuclidean'));
    weights = cumsum(nearest);
    centres = [centres; points(find(weights > rand() * weights(end), 1), :)];
  end
end

function [centres, cost, settled] = kmeans_iterate(points, centres, limit)
  before = [];
  for turn = 1:limit + 1
    [least, index] = min(pdist2(points, centres, 'squaredeuclidean'), [], 2);
    cost = sum(least);
    settled = isequal(index, before);
    if settled || turn > limit
      return
    end
    before = index;
    for k = 1:size(centres, 1)
      members = find(index == k);
      if isempty(members) % it starts again from the worst-placed point
        [~, members] = max(least);
        least(members) = 0;
      end
      centres(k, :) = compat_sum_along(points(members, :), 1) / numel(members);
    end
  end
end
