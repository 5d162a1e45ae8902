function varargout = pcolor(varargin)
  % Draw a grid of cells, each in the colour of the value at its first corner.
  % pcolor(C), pcolor(X, Y, C), pcolor(ax, ...), pcolor(..., name, value), h = pcolor(...)
  % The last row and column of C count only with shading interp. A NaN leaves its cell empty.
  % Example:
  %   pcolor(peaks(20));
  [ax, data, pairs] = compat_field_arguments(varargin);
  if ~any(numel(data) == [1 3]) || any(size(data{end}) < 2)
    error('graphics:data', 'pcolor takes C, or X, Y and C, where C is at least a 2-by-2 matrix.');
  end
  ax = compat_new_plot(ax);
  compat_view_2d(ax);
  h = surface(ax, data{1:end - 1}, zeros(size(data{end}, 1), size(data{end}, 2)), data{end}, pairs{:});
  compat_field_mark(h, 'tight', 'XY');
  if nargout > 0
    varargout = {h};
  end
end
