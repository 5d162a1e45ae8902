function vq = interp1(varargin)
  % Interpolate data of one variable.
  % vq = interp1(x, v, xq), interp1(v, xq), interp1(..., method), interp1(..., method, 'extrap' or a value)
  % pp = interp1(x, v, method, 'pp')
  % method: 'linear' (default), 'nearest', 'previous', 'next', 'pchip', 'makima', 'spline', and 'cubic' or 'v5cubic',
  % which is cubic convolution on an even grid and a spline otherwise. Each column of a matrix v is a set of values.
  % Outside x, 'pchip', 'makima' and 'spline' extrapolate, and the others give NaN.
  % Example:
  %   vq = interp1([1, 2, 4], [10, 20, 0], [1.5, 3], 'pchip');
  if nargin == 5 && isempty(varargin{4})
    varargin{4} = 'linear';
  end
  [args, method, fill] = compat_interp_method('interp1', varargin, ...
    {'linear', 'nearest', 'previous', 'next', 'pchip', 'cubic', 'v5cubic', 'makima', 'spline'});
  wantsPieces = false;
  extrapolates = isempty(fill) && any(strcmp(method, {'pchip', 'makima', 'spline'}));
  if ischar(fill) || isa(fill, 'string')
    extrapolates = strcmp(compat_full_name('interp1', 'option', fill, {'extrap', 'pp'}), 'extrap');
    wantsPieces = ~extrapolates;
  elseif numel(fill) > 1
    error('interp1:arguments', 'interp1: the value for points outside the data must be one number.');
  end
  if wantsPieces
    args{end + 1} = [];
  end
  if numel(args) < 2 || numel(args) > 3 || ~all(cellfun(@isnumeric, args) | cellfun(@islogical, args))
    error('interp1:arguments', 'interp1: give the numeric arrays x, v and xq, or v and xq, and then the method.');
  end
  v = args{end - 1};
  xq = args{end};
  if isvector(v)
    v = v(:);
  end
  dim = size(v);
  x = (1:dim(1))';
  if numel(args) == 3
    x = double(args{1}(:));
  end
  if numel(x) ~= dim(1) || ~isreal(x) || ~isreal(xq)
    error('interp1:size', 'interp1: x and xq must be real, and v must have a value or a row for each x.');
  end
  dim = dim(2:end);
  [x, v] = compat_sorted_samples('interp1', x, reshape(full(double(v)), numel(x), []));
  if any(strcmp(method, {'cubic', 'v5cubic'}))
    method = compat_cubic_kind('interp1', {x});
  end
  if wantsPieces
    vq = interp1_pieces(x, v, method, dim);
    return
  end

  points = full(double(xq(:)));
  vq = interp1_values(x, v, points, method);
  vq(find(isnan(points)), :) = NaN;
  if ~extrapolates
    fill = [fill, NaN];
    vq(find(points < x(1) | points > x(end)), :) = fill(1);
  end
  if isequal(dim, 1)
    vq = reshape(vq, size(xq));
  elseif isvector(xq)
    vq = reshape(vq, [numel(xq), dim]);
  else
    vq = reshape(vq, [size(xq), dim]);
  end
  if any(cellfun('isclass', args, 'single'))
    vq = single(vq);
  end
end

function vq = interp1_values(x, v, points, method)
  k = compat_interval(x, points);
  switch method
    case 'linear'
      t = ((points - x(k)) ./ (x(k + 1) - x(k))) * ones(1, size(v, 2));
      left = v(k, :);
      right = v(k + 1, :);
      vq = (1 - t) .* left + t .* right;
      % A sample keeps its value even beside a NaN or an Inf, and a level stretch stays exactly level.
      exact = t == 0 | left == right;
      vq(find(exact)) = left(exact);
      vq(find(t == 1)) = right(t == 1);
    case 'nearest'
      vq = v(k + (points >= (x(k) + x(k + 1)) / 2), :);
    case 'previous'
      vq = v(k + (points >= x(k + 1)), :);
      vq(find(points < x(1)), :) = NaN;
    case 'next'
      vq = v(k + (points > x(k)), :);
      vq(find(points > x(end)), :) = NaN;
    otherwise
      vq = ppval(compat_cubic(method, x, v.', {}), points.').';
  end
end

function pp = interp1_pieces(x, v, method, dim)
  n = numel(x);
  switch method
    case 'linear'
      slopes = (v(2:n, :) - v(1:n - 1, :)) ./ repmat(x(2:n) - x(1:n - 1), 1, size(v, 2));
      pp = mkpp(x, [slopes.', v(1:n - 1, :).'], dim);
    case 'nearest'
      pp = mkpp([x(1); (x(1:n - 1) + x(2:n)) / 2; x(n)], v.', dim);
    case {'previous', 'next'}
      error('interp1:pp', ['interp1: ''pp'' is not supported with ''', method, '''. Give the query points instead.']);
    otherwise
      pp = compat_cubic(method, x, v.', {});
      pp.dim = dim;
  end
end
