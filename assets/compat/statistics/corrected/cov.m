function C = cov(A, varargin)
  % Covariance matrix of the columns of a matrix, or the variance of a vector.
  % C = cov(A), or cov(A, B) for the 2-by-2 matrix of two variables.
  % C = cov(..., 1) divides by n, and not by n - 1.
  % C = cov(..., nanflag) takes 'includenan', 'omitrows' or 'partialrows' (NaN left out pair by pair).
  % Example:
  %   cov([3 6 4], [7 12 -9])
  flag = 'includenan';
  if ~isempty(varargin) && compat_stat_is_word(varargin(end))
    flag = compat_stat_choice('cov', 'a flag', varargin{end}, {'includenan', 'includemissing', 'omitrows', ...
      'partialrows'});
    varargin = varargin(1:end - 1);
  end
  paired = numel(varargin) > 1 || isscalar(varargin) && ~(isequal(varargin{1}, 0) || isequal(varargin{1}, 1));
  [X, args] = compat_observations('cov', A, varargin, paired);
  [weight, args] = compat_stat_flag('cov', args, 0);
  compat_stat_no_more('cov', args);
  if strcmp(flag, 'omitrows')
    X = compat_complete_rows(X);
  end
  C = cov_of_columns(X, weight);
  if strcmp(flag, 'partialrows')
    for spoiled = reshape(find(isnan(C)), 1, [])
      [row, column] = ind2sub(size(C), spoiled);
      pair = cov_of_columns(compat_complete_rows(X(:, [row, column])), weight);
      C(spoiled) = pair(1, 2);
    end
  end
end

function C = cov_of_columns(X, weight)
  [rows, columns] = size(X);
  if isempty(X)
    C = compat_stat_blank(X, columns, columns);
  else
    X = X - compat_sum_along(X, 1) / rows;
    C = X' * X;
    C = (C + C') / (2 * max(rows - 1 + weight, 1));
  end
end
