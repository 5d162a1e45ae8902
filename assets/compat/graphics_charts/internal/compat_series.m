function [X, Y] = compat_series(caller, x, y)
  % Pair x with y as plot does, in matrices with a column for each series. An empty x counts from 1.
  if ndims(x) > 2 || ndims(y) > 2
    compat_chart_error(caller, 'the data must be vectors or matrices.');
  end
  if isempty(y) && isempty(x)
    X = zeros(0, 1);
    Y = X;
    return
  elseif isempty(x)
    if isvector(y)
      y = y(:);
    end
    x = (1:size(y, 1))';
  end
  sizes = ['their sizes are ', mat2str(size(x)), ' and ', mat2str(size(y)), '.'];
  if isvector(x) && isvector(y) && numel(x) == numel(y)
    X = x(:);
    Y = y(:);
  elseif isequal(size(x), size(y))
    X = x;
    Y = y;
  elseif isvector(x) && any(numel(x) == size(y))
    Y = y;
    if size(y, 1) ~= numel(x)
      Y = y';
    end
    X = repmat(x(:), 1, size(Y, 2));
  elseif isvector(y) && any(numel(y) == size(x))
    [Y, X] = compat_series(caller, y, x);
  else
    compat_chart_error(caller, ['x and y must have the same length, but ', sizes]);
  end
end
