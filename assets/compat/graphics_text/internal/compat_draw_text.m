function compat_draw_text(h, varargin)
  % Bring a native text in line with its properties, as far as one plain line can be. compat_lettering does the rest.
  % Pairs after h change those properties first, for less than set takes.
  state = compat_state(h);
  own = state.properties;
  if nargin > 1
    state.changed = varargin(1:2:end);
    for k = 1:2:numel(varargin)
      own.(varargin{k}) = varargin{k + 1};
    end
  end
  if isa(own.String, 'string') && isscalar(own.String)
    own.String = char(own.String);
  end
  if ~any(strcmp(own.Interpreter, {'tex', 'latex', 'none'}))
    error('graphics:text', 'Interpreter must be ''tex'', ''latex'' or ''none''.');
  end
  moved = any(strcmp(state.changed, 'Position'));
  if moved
    if ~isnumeric(own.Position) || numel(own.Position) < 2 || numel(own.Position) > 3
      error('graphics:text', 'The Position of a text must be [x y] or [x y z].');
    end
    own.Position = [reshape(double(real(own.Position)), 1, []), zeros(1, 3 - numel(own.Position))];
  elseif ~strcmp(own.Units, state.units) && ~isempty(own.Position)
    frame = compat_frame(compat_text_axes(h));
    own.Position = compat_pixel_points(frame, compat_point_pixels(frame, own.Position, state.units), own.Units);
  end
  [plain, unknown] = compat_plain_text(own.String, own.Interpreter);
  if ~isempty(unknown) && any(strcmp(state.changed, 'String'))
    compat_notice(['The command ', unknown, ' is not known, so the text that holds it is shown as typed.']);
  end
  if ischar(own.String) && size(own.String, 1) <= 1
    state.simple = strcmp(plain, own.String) && isempty(find(plain == 10, 1));
  else
    state.simple = false;
    if isnumeric(own.String) || islogical(own.String)
      own.String = plain;
    elseif ~ischar(own.String) && ~iscell(own.String)
      own.String = cellstr(own.String);
    end
    if iscell(own.String)
      own.String = own.String(:);
    end
  end
  plain(plain == 10) = ' ';
  state.properties = own;
  state.units = own.Units;
  state.written = plain;
  state.insists = state.insists || any(strcmp(state.changed, 'Visible'));
  compat_state(h, state);
  pairs = {'String', plain, 'Interpreter', 'none', 'Rotation', own.Rotation, 'VerticalAlignment', own.VerticalAlignment};
  if isempty(state.role) && ~isempty(own.Position)
    pairs = [pairs, {'Position', own.Position, 'Visible', own.Visible}];
  end
  set(h, 'native', pairs{:});
end
