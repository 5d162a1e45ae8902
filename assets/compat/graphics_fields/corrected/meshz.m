function varargout = meshz(varargin)
  % Draw a mesh with a curtain round it.
  % meshz(Z), meshz(Z, C), meshz(X, Y, Z), meshz(X, Y, Z, C), meshz(ax, ...), meshz(..., name, value)
  % Example:
  %   meshz(peaks(20));
  h = mesh(varargin{:});
  [Z, C] = deal(double(get(h, 'ZData')), get(h, 'CData'));
  [X, Y] = compat_field_grid(get(h, 'XData'), get(h, 'YData'), Z);
  rows = [1, 1:size(Z, 1), size(Z, 1)];
  columns = [1, 1:size(Z, 2), size(Z, 2)];
  hung = repmat(min(Z(:)), size(Z) + 2);
  hung(2:end - 1, 2:end - 1) = Z;
  set(h, 'XData', X(rows, columns), 'YData', Y(rows, columns), 'ZData', hung, ...
    'CData', C(min(rows, size(C, 1)), min(columns, size(C, 2)), :));
  if nargout > 0
    varargout = {h};
  end
end
