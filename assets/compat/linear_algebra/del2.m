function L = del2(U, varargin)
  % Approximate the Laplacian of an array, divided by twice the number of its dimensions (by 4 for a vector).
  % L = del2(U), del2(U, h), del2(U, hx, hy, ...), with spacings or vectors of coordinates
  % The edges are extrapolated linearly from the second differences inside.
  % Example:
  %   L = del2([1, 4, 9, 16, 25]);
  dims = [2, 1, 3:ndims(U)];
  if isvector(U)
    dims = 1 + (size(U, 1) == 1);
  end
  spacings = [varargin, {1}];
  if numel(varargin) <= 1
    spacings = repmat(spacings(1), 1, numel(dims));
  elseif numel(varargin) ~= numel(dims)
    error('del2:spacing', 'del2: give one spacing, or one for each dimension.');
  end
  L = zeros(size(U));
  for k = 1:numel(dims)
    [columns, layout] = compat_dim_first(U, dims(k));
    [n, width] = size(columns);
    x = spacings{k}(:);
    if isscalar(x)
      x = x * (1:n)';
    elseif numel(x) ~= n
      error('del2:spacing', 'del2: a vector of coordinates must be as long as its dimension.');
    end
    if n >= 3
      h = (x(2:n) - x(1:n - 1)) * ones(1, width);
      slopes = (columns(2:n, :) - columns(1:n - 1, :)) ./ h;
      inner = (slopes(2:end, :) - slopes(1:end - 1, :)) ./ (h(2:end, :) + h(1:end - 1, :));
      edges = inner([1, end], :);
      if n > 3
        edges = edges + (edges - inner([2, end - 1], :)) .* h([1, end], :) ./ h([2, end - 1], :);
      end
      L = L + compat_dim_back([edges(1, :); inner; edges(2, :)], layout) / ndims(U);
    end
  end
end
