function varargout = patch(varargin)
  % Add filled polygons to an axes, without clearing it.
  % patch(X, Y, C), patch(X, Y, Z, C), patch('XData', X, 'YData', Y), patch('Faces', F, 'Vertices', V), patch(S)
  % patch(ax, ...), patch(..., name, value), h = patch(...)
  % Each column of X and Y is a polygon. C is a colour, or a value for each polygon or for each corner.
  % Example:
  %   patch([0 1 1 0], [0 0 1 1], [1 2 3 4], 'EdgeColor', 'none');
  [ax, data, pairs] = compat_field_arguments(varargin);
  if any(numel(data) == [2 3]) && mod(numel(pairs), 2) == 1 && ~isstruct(pairs{1})
    data{end + 1} = pairs{1};
    pairs = pairs(2:end);
  end
  if ~any(numel(data) == [0 3 4])
    error('graphics:data', 'patch takes X, Y and a colour, or X, Y, Z and a colour, and then properties.');
  end
  if isempty(ax)
    ax = gca();
  end
  if ~isempty(pairs) && isstruct(pairs{1}) && any(strcmpi(fieldnames(pairs{1}), 'FaceVertexCData'))
    pairs = [{'FaceColor', 'flat'}, pairs];
  end
  h = compat_patch(compat_side(ax), data, pairs);
  if nargout > 0
    varargout = {h};
  end
end
