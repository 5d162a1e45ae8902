function vq = compat_interp_grid(caller, args, order, extrapolates)
  % Interpolate on a grid. order says which coordinate runs along each dimension of the values.
  % With extrapolates true, every method goes on beyond the grid.
  [args, method, fill] = compat_interp_method(caller, args, {'linear', 'nearest', 'cubic', 'makima', 'spline'});
  d = numel(order);
  if ~any(numel(args) == [1, 2, d + 1, 2 * d + 1]) || ~isnumeric(fill) || numel(fill) > 1
    error([caller, ':arguments'], [caller, ': give the grid, the values and the query points, then the method, ', ...
      'then one number for points outside the grid.']);
  end
  hasGrid = numel(args) == 2 * d + 1;
  V = full(double(args{1 + d * hasGrid}));
  shape = size(V);
  if numel(shape) ~= d || any(shape < 2)
    error([caller, ':size'], sprintf('%s: the values must have %d dimensions, each of two or more points.', caller, d));
  end
  grids = cell(1, d);
  queries = cell(1, d);
  for k = 1:d
    grids{k} = (1:shape(k))';
    if hasGrid
      [grids{k}, sorted] = compat_sorted_samples(caller, compat_interp_grid_axis(caller, args{order(k)}, shape, k), grids{k});
      index = repmat({':'}, 1, d);
      index{k} = sorted;
      V = V(index{:});
    end
    if numel(args) > 2
      queries{k} = full(double(args{end - d + order(k)}));
    else
      halvings = [args{2:end}, 1];
      queries{k} = reshape(1:2 ^ -double(halvings(1)):shape(k), [ones(1, k - 1), (shape(k) - 1) * 2 ^ double(halvings(1)) + 1, 1]);
    end
  end
  queries = compat_interp_grid_queries(caller, queries);
  if strcmp(method, 'cubic')
    method = compat_cubic_kind(caller, grids);
  elseif isempty(fill) && any(strcmp(method, {'spline', 'makima'}))
    fill = {};
  end
  if nargin > 3 && extrapolates
    fill = {};
  end
  vq = compat_interp_grid_values(grids, V, queries, method);
  for k = 1:d
    if ~iscell(fill)
      fill = [fill, NaN];
      vq(queries{k}(:) < grids{k}(1) | queries{k}(:) > grids{k}(end)) = fill(1);
    end
    vq(isnan(queries{k}(:))) = NaN;
  end
  vq = reshape(vq, size(queries{1}));
  if any(cellfun('isclass', args, 'single'))
    vq = single(vq);
  end
end

function x = compat_interp_grid_axis(caller, X, shape, k)
  % Return the coordinates along dimension k, from a vector or a full grid.
  x = double(X(:));
  if isequal(size(X), shape)
    X = reshape(x, prod(shape(1:k - 1)), shape(k), []);
    x = reshape(X(1, :, 1), [], 1);
    if norm(X(:) - reshape(repmat(x', [size(X, 1), 1, size(X, 3)]), [], 1), Inf) > 1e-10 * norm(x, Inf)
      error([caller, ':grid'], [caller, ': the grid must be as from meshgrid. For scattered points use griddata.']);
    end
  elseif ~isvector(X) || numel(X) ~= shape(k)
    error([caller, ':grid'], [caller, ': the sizes of the grid and the values do not match. ', ...
      'x runs along the columns, and y along the rows.']);
  end
end

function queries = compat_interp_grid_queries(caller, queries)
  % Give the query arrays one size. Vectors that lie in different directions stand for a grid.
  counts = cellfun(@numel, queries);
  sizes = cellfun(@size, queries(counts ~= 1), 'UniformOutput', false);
  if numel(sizes) < 2 || isequal(sizes{:})
    sizes{end + 1} = [1, 1];
    for k = find(counts == 1)
      queries{k} = repmat(queries{k}, sizes{1});
    end
  elseif all(cellfun(@length, queries) == counts)
    for k = 1:numel(queries)
      along = ones(size(counts));
      along(k) = counts(k);
      queries{k} = repmat(reshape(queries{k}, along), counts ./ along);
    end
  else
    error([caller, ':size'], [caller, ': the query arrays must have one size, or be vectors in different directions.']);
  end
end

function vq = compat_interp_grid_values(grids, V, queries, method)
  % Sum over the corners of each point's cell. A cubic also sums over the derivatives there, in Hermite's form.
  d = numel(grids);
  strides = cumprod([1, size(V)]);
  corner = 1;
  basis = cell(1, d);
  fields = {V(:)};
  for k = 1:d
    x = grids{k};
    at = compat_interval(x, queries{k});
    h = x(at + 1) - x(at);
    t = (queries{k}(:) - x(at)) ./ h;
    corner = corner + (at - 1) * strides(k);
    if strcmp(method, 'nearest')
      corner = corner + (t >= 0.5) * strides(k);
    elseif strcmp(method, 'linear')
      basis{k} = [1 - t, t];
    else
      rise = t .^ 2 .* (3 - 2 * t);
      basis{k} = [1 - rise, rise, h .* t .* (1 - t) .^ 2, h .* t .^ 2 .* (t - 1)];
      for f = 1:numel(fields)
        lines = reshape(permute(reshape(fields{f}, strides(k), numel(x), []), [2, 1, 3]), numel(x), []);
        slopes = reshape(compat_slopes(method, x, lines, []), numel(x), strides(k), []);
        fields{end + 1} = reshape(permute(slopes, [2, 1, 3]), [], 1);
      end
    end
  end
  if strcmp(method, 'nearest')
    vq = V(:);
    vq = vq(corner);
    return
  end
  vq = zeros(size(corner));
  for f = 1:numel(fields)
    derived = mod(floor((f - 1) ./ 2 .^ (0:d - 1)), 2);
    for c = 1:2 ^ d
      far = mod(floor((c - 1) ./ 2 .^ (0:d - 1)), 2);
      weight = 1;
      for k = 1:d
        weight = weight .* basis{k}(:, 1 + far(k) + 2 * derived(k));
      end
      term = weight .* fields{f}(corner + far * strides(1:d)');
      term(weight == 0) = 0;
      vq = vq + term;
    end
  end
end
