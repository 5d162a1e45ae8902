function varargout = ribbon(varargin)
  % Draw each column of a matrix as a strip in three dimensions.
  % ribbon(Z), ribbon(Y, Z), ribbon(Y, Z, width), ribbon(ax, ...), ribbon(..., name, value), h = ribbon(...)
  % Example:
  %   ribbon(peaks(8));
  [ax, data, pairs] = compat_field_arguments(varargin);
  if isempty(data) || numel(data) > 3
    error('graphics:data', 'ribbon takes Z, or Y and Z, and then the width of the strips.');
  end
  Z = data{min(numel(data), 2)};
  if isvector(Z)
    Z = Z(:);
  end
  given = {1:size(Z, 1), Z, 0.75};
  if numel(data) > 1
    given(1:numel(data)) = data;
  end
  [~, Y, problem] = compat_field_grid(1:size(Z, 2), given{1}, Z);
  if ~isempty(problem)
    error('graphics:data', 'Y must be the size of Z, or have a value for each of its rows.');
  end
  ax = compat_new_plot(ax);
  compat_view_3d(ax);
  made = cell(1, size(Z, 2));
  for k = 1:size(Z, 2)
    made{k} = surface(ax, k + [-0.5, 0.5] * given{3}, Y(:, [k k]), Z(:, [k k]), repmat(k, size(Z, 1), 2), pairs{:});
  end
  if nargout > 0
    varargout = {vertcat(made{:})};
  end
end
