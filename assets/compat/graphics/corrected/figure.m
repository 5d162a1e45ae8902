function varargout = figure(varargin)
  % Open a figure, or make one current.
  % figure, figure(number) or figure(h), each with pairs of a property and its value
  % Position is the size of the drawing, in the figure's Units.
  % Example:
  %   f = figure('color', 'w', 'Units', 'inches', 'Position', [1 1 6 4]);
  pairs = varargin;
  target = {};
  isOpen = false;
  if nargin > 0 && (isnumeric(pairs{1}) || isa(pairs{1}, 'graphics_object'))
    target = pairs(1);
    pairs = pairs(2:end);
    [fig, isOpen] = compat_open_handles(target{1});
    if ~isscalar(isOpen) || ((isOpen || ~isnumeric(target{1})) && ~isgraphics(fig, 'figure'))
      error('graphics:handle', 'figure: the first input must be an open figure, or a whole number from 1.');
    end
  end
  if ~isOpen
    fig = builtin('figure', target{:});
    if exist('nmcp_record') > 0
      % Under the server no one sees the window, which Qt would paint again after each change.
      set(fig, 'native', 'DrawLater', 'on');
    end
    pairs = [compat_defaults(groot(), 'figure'), pairs];
  elseif ~isequal(fig, get(groot(), 'CurrentFigure', 'native'))
    % Nelson gives every axes the figure's colormap as it selects a figure, and makes the window larger.
    panels = compat_children(fig);
    panels = panels(isgraphics(panels, 'axes'));
    maps = compat_each(panels, 'Colormap');
    before = get(fig, 'Position', 'native');
    builtin('figure', fig);
    grown = get(fig, 'Position', 'native') - before;
    if any(grown(3:4) ~= 0)
      set(fig, 'native', 'Position', before - grown);
    end
    for k = 1:numel(panels)
      set(panels(k), 'native', 'Colormap', maps{k});
    end
  end
  if ~isempty(pairs)
    try
      compat_set(fig, pairs);
    catch failure
      if ~isOpen
        delete(fig);
      end
      rethrow(failure);
    end
  end
  varargout = {};
  if nargout > 0
    varargout = {fig};
  end
end
