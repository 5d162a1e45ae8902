function X = diff(X, order, dim)
  % Find the differences between neighbouring elements.
  % diff(X), diff(X, order), diff(X, order, dim)
  % Without dim, each difference runs along the first dimension whose size is not 1 by then.
  % Example:
  %   diff([1 4 9 16], 2)
  if islogical(X) || ischar(X)
    X = double(X);
  end
  if nargin == 1 && isvector(X) && numel(X) > 1
    X = X(2:end) - X(1:end - 1);
    return
  end
  if nargin < 2 || isempty(order)
    order = 1;
  elseif ~compat_stat_is_count(order, 0)
    compat_stat_error('diff', 'the order must be one whole number that is not negative.');
  end
  if nargin > 2
    dim = compat_stat_dim('diff', X, {dim});
  end
  for k = 1:order
    if nargin < 3
      if isscalar(X) || isequal(size(X), [0, 0])
        X = reshape(X([]), 0, 0);
        return
      end
      dim = find(size(X) ~= 1, 1);
    end
    X = diff_along(X, dim);
  end
end

function Y = diff_along(X, dim)
  count = size(X, dim);
  if count < 2 || isempty(X)
    shape = [size(X), ones(1, dim - ndims(X))];
    shape(dim) = max(count - 1, 0);
    Y = reshape(X([]), shape);
    return
  end
  later = compat_colons(X);
  earlier = later;
  later{dim} = 2:count;
  earlier{dim} = 1:count - 1;
  Y = X(later{:}) - X(earlier{:});
end
