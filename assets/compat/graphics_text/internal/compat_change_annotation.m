function compat_change_annotation(h)
  % Check the properties of an annotation that set has changed, and keep X, Y and Position in step.
  state = compat_state(h);
  own = state.properties;
  if any(strcmp(state.changed, 'Position'))
    if ~isnumeric(own.Position) || numel(own.Position) ~= 4
      error('graphics:annotation', 'The place of this annotation must be [left bottom width height].');
    end
    own.Position = reshape(own.Position, 1, 4);
    if isfield(own, 'FitBoxToText') && ~any(strcmp(state.changed, 'FitBoxToText'))
      own.FitBoxToText = 'off';
    end
  elseif any(strcmp(state.changed, 'X') | strcmp(state.changed, 'Y'))
    if ~isnumeric(own.X) || ~isnumeric(own.Y) || numel(own.X) ~= 2 || numel(own.Y) ~= 2
      error('graphics:annotation', 'The x and y of a line or an arrow must each be [start end].');
    elseif strcmp(own.Units, 'normalized') && any(abs([own.X(:); own.Y(:)] - 0.5) > 0.5 + 1e-9)
      error('graphics:annotation', ['The x and y of an annotation are fractions of the figure, from 0 to 1. ', ...
        'To point at data, use text or quiver.']);
    end
    own.Position = [own.X(1), own.Y(1), own.X(2) - own.X(1), own.Y(2) - own.Y(1)];
  elseif ~strcmp(own.Units, state.units)
    canvas = compat_canvas(compat_figure_of(h));
    own.Position = own.Position .* repmat(compat_unit_pixels(state.units, canvas) ./ compat_unit_pixels(own.Units, canvas), 1, 2);
  end
  if isfield(own, 'X')
    own.X = own.Position(1) + [0, own.Position(3)];
    own.Y = own.Position(2) + [0, own.Position(4)];
  end
  if isfield(own, 'String') && isa(own.String, 'string')
    own.String = cellstr(own.String);
  end
  state.properties = own;
  state.units = own.Units;
  compat_state(h, state);
end
