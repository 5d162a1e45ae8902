function varargout = waterfall(varargin)
  % Draw each row of a matrix as a curve with a curtain beneath it.
  % waterfall(Z), waterfall(Z, C), waterfall(X, Y, Z), waterfall(X, Y, Z, C), waterfall(ax, ...), h = waterfall(...)
  % Example:
  %   waterfall(peaks(12));
  [ax, data, pairs] = compat_field_arguments(varargin);
  if isempty(data) || numel(data) > 4
    error('graphics:data', 'waterfall takes Z, or X, Y and Z, with or without colours C.');
  end
  Z = double(compat_field_values('Z', data{1 + 2 * (numel(data) > 2)}));
  grid = {1:size(Z, 2), 1:size(Z, 1)};
  if numel(data) > 2
    grid = data(1:2);
  end
  [X, Y, problem] = compat_field_grid(grid{:}, Z);
  C = double(data{end});
  if isempty(problem) && ~isequal(size(C), size(Z))
    problem = 'The colours C must be the size of Z.';
  end
  if ~isempty(problem)
    error('graphics:data', problem);
  end
  ax = compat_new_plot(ax);
  compat_view_3d(ax);
  columns = [1, 1:size(Z, 2), size(Z, 2)];
  [Z, C, base, low] = deal(Z(:, columns), C(:, columns), min(Z(:)), min(C(:)));
  Z(:, [1, end]) = base;
  C(:, [1, end]) = low;
  h = compat_patch(ax, {X(:, columns)', Y(:, columns)', Z', C'}, [compat_mesh_style(), pairs]);
  compat_field_mark(h, 'upright', true);
  if nargout > 0
    varargout = {h};
  end
end
