function varargout = colormap(varargin)
  % Set or read the colours in which values are drawn.
  % colormap(map) takes a matrix with a row of red, green and blue for each colour, a name such as 'turbo' or
  % 'gray(16)', or 'default', and applies it to the whole figure. colormap(target, map) takes an axes or a figure.
  % map = colormap, map = colormap(target), map = colormap(..., map)
  % Example:
  %   surf(peaks(10));
  %   colormap(gca(), 'hot');
  args = varargin;
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    target = args{1};
    args = args(2:end);
  else
    target = gcf();
  end
  if isempty(args)
    if nargin == 0 && ~isempty(get(target, 'CurrentAxes', 'native'))
      target = get(target, 'CurrentAxes', 'native');
    end
    varargout = {get(target, 'Colormap', 'native')};
    return
  end
  map = args{1};
  if ischar(map) || isa(map, 'string')
    parts = regexp(lower(strtrim(char(map))), '\w+', 'match');
    if any(strcmp(parts, 'default'))
      parts = {'parula', '256'};
    end
    if isempty(parts) || numel(parts) > 2 || isempty(which(parts{1}))
      error('graphics:colormap', ['''', char(map), ''' is not a colormap. Try parula, turbo, jet, hot or gray.']);
    end
    count = num2cell(str2double(parts(2:end)));
    map = feval(parts{1}, count{:});
  elseif isa(map, 'uint8')
    map = double(map) / 255;
  end
  if numel(args) > 1 || ~isnumeric(map) || isempty(map) || size(map, 2) ~= 3 || ~all(map(:) >= 0 & map(:) <= 1)
    error('graphics:colormap', 'A colormap must have three columns of numbers from 0 to 1.');
  end
  map = double(map);
  for k = 1:numel(target)
    set(target(k), 'native', 'Colormap', map);
    if isgraphics(target(k), 'figure')
      inside = compat_children(target(k));
      inside = inside(isgraphics(inside, 'axes'));
    else
      inside = target(k);
    end
    for j = 1:numel(inside)
      state = compat_state(inside(j));
      if isfield(state, 'kind') && strcmp(state.kind, 'heatmap')
        set(inside(j), 'Colormap', map);
      elseif ~isequal(get(inside(j), 'Colormap', 'native'), map)
        set(inside(j), 'native', 'Colormap', map);
      end
    end
  end
  if nargout > 0
    varargout = {map};
  end
end
