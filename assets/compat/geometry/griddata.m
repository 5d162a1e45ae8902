function varargout = griddata(x, y, v, xq, yq, varargin)
  % Interpolate scattered data in the plane.
  % vq = griddata(x, y, v, xq, yq), griddata(..., method); [Xq, Yq, vq] = griddata(...)
  % method: 'linear' (default), 'natural' and 'cubic' give NaN outside the convex hull; 'nearest' and 'v4' extrapolate.
  % A row and a column as xq and yq stand for a grid. Values at a repeated point are averaged.
  % 'cubic' is Clough and Tocher's, with gradients that differ a little from MATLAB's. 'v4' is Sandwell's (1987).
  % Example:
  %   vq = griddata([0, 1, 1, 0], [0, 0, 1, 1], [0, 1, 3, 2], 0.25, 0.5);
  given = compat_defaults_for({'linear'}, varargin);
  if nargin > 6 || isnumeric(given{1})
    error('griddata:dimensions', 'griddata: three dimensions are not supported.');
  end
  method = compat_full_name('griddata', 'method', given{1}, {'linear', 'nearest', 'natural', 'cubic', 'v4'});
  if ~isvector(v) && isequal(size(v), [numel(y), numel(x)])
    [x, y] = meshgrid(x, y);
  end
  if isvector(xq) && isvector(yq) && ~isequal(size(xq), size(yq)) && isrow(xq) ~= isrow(yq)
    [xq, yq] = meshgrid(xq, yq);
  end
  if numel(v) ~= numel(x) || ~isequal(size(xq), size(yq))
    error('griddata:size', 'griddata: x, y and v must have one size, and so must xq and yq.');
  end
  [px, py, index] = compat_plane_points('griddata', {x, y});
  v = double(v(:));
  if numel(index) < numel(v)
    warning('griddata:duplicates', 'griddata: the values at repeated points were averaged.');
    [~, ~, group] = unique([x(:), y(:)], 'rows');
    v = accumarray(group(:), v) ./ accumarray(group(:), 1);
  else
    v = v(index);
  end
  z = complex(px, py);
  queries = complex(double(xq(:)), double(yq(:)));
  values = NaN(size(queries));
  if strcmp(method, 'nearest')
    values = v(compat_nearest_points(z, queries));
    values(~isfinite(queries)) = NaN;
  elseif strcmp(method, 'v4')
    green = @(distance) distance .^ 2 .* (log(distance + realmin) - 1);
    across = z * ones(1, numel(z));
    loads = (+green(abs(across - across.'))) \ (+v);
    values = zeros(size(queries));
    for k = 1:numel(z)
      values = values + loads(k) * green(abs(queries - z(k)));
    end
  else
    triangles = compat_delaunay('griddata', px, py);
    [found, weights] = compat_locate(z, triangles, queries);
    inside = found > 0;
    if any(inside) && strcmp(method, 'linear')
      values(inside) = (reshape(v(triangles(found(inside), :)), [], 3) .* weights(inside, :)) * ones(3, 1);
    elseif any(inside) && strcmp(method, 'natural')
      linear = (reshape(v(triangles(found(inside), :)), [], 3) .* weights(inside, :)) * ones(3, 1);
      values(inside) = compat_natural_neighbours(z, v, triangles, queries(inside), linear);
    elseif any(inside)
      values(inside) = compat_clough_tocher(z, real(v), triangles, found(inside), weights(inside, :));
      if ~isreal(v)
        values(inside) = values(inside) + 1i * compat_clough_tocher(z, imag(v), triangles, found(inside), ...
          weights(inside, :));
      end
    end
  end
  varargout = {reshape(values, size(xq))};
  if nargout > 1
    varargout = [{xq, yq}, varargout];
  end
end
