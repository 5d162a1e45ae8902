function F = griddedInterpolant(varargin)
  % Make a function that interpolates data on a grid in ndgrid form, of one to three dimensions.
  % F = griddedInterpolant(x, v), griddedInterpolant(X1, X2, V), griddedInterpolant({x1, x2}, V), griddedInterpolant(V)
  % F = griddedInterpolant(..., method, extrapolation), with a method of interp1 or interp2.
  % Outside the grid the method goes on, unless extrapolation is 'none' (NaN) or 'nearest'.
  % F(xq), F(Xq1, Xq2), F([xq1, xq2]) and F({xq1, xq2}) evaluate it. Its properties GridVectors, Values, Method and
  % ExtrapolationMethod can be read and set.
  % Example:
  %   F = griddedInterpolant([1, 2, 4], [10, 20, 0], 'pchip');
  %   F(1.5)
  [args, words] = compat_interpolant_inputs('griddedInterpolant', varargin);
  V = args{end};
  shape = size(V);
  if isvector(V)
    shape = numel(V);
  end
  grids = args(1:end - 1);
  if numel(grids) == 1 && iscell(grids{1})
    grids = grids{1};
  end
  if ~isnumeric(V) || numel(shape) > 3 || ~any(numel(grids) == [0, numel(shape)])
    error('griddedInterpolant:size', ...
      'griddedInterpolant: give numeric values of up to three dimensions, and a grid for each.');
  end
  vectors = cell(size(shape));
  for k = 1:numel(shape)
    vectors{k} = 1:shape(k);
    if ~isempty(grids)
      vectors{k} = griddedInterpolant_axis(grids{k}, shape, k);
    end
  end
  methodName = compat_full_name('griddedInterpolant', 'method', words{1}, ...
    {'linear', 'nearest', 'previous', 'next', 'pchip', 'cubic', 'makima', 'spline'});
  beyond = compat_full_name('griddedInterpolant', 'extrapolation', words{2}, unique({'none', 'nearest', methodName}));
  F = class(struct('GridVectors', {vectors}, 'Values', V, 'Method', methodName, 'ExtrapolationMethod', beyond), ...
            'griddedInterpolant');
end

function x = griddedInterpolant_axis(X, shape, k)
  x = reshape(X, 1, []);
  if isequal(size(X), shape)
    X = reshape(permute(X, [k, 1:k - 1, k + 1:numel(shape)]), shape(k), []);
    x = X(:, 1)';
    if ~isequal(X, repmat(x', 1, size(X, 2)))
      error('griddedInterpolant:grid', ...
        'griddedInterpolant: the grid must be as from ndgrid. Transpose that of meshgrid.');
    end
  end
  if numel(x) ~= shape(k) || numel(x) < 2 || ~all(diff(x) > 0)
    error('griddedInterpolant:grid', 'griddedInterpolant: the sample points must rise, with one for each value.');
  end
end
