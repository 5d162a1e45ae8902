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
    pairs = [compat_defaults(groot(), 'figure'), compat_set_pairs(pairs, 1)];
    place = compat_first_place(pairs);
    window = compat_window_pairs(place);
    fig = builtin('figure', target{:}, window{:});
    compat_state(fig, struct('place', place));
  elseif ~isequal(fig, get(groot(), 'CurrentFigure', 'native'))
    % Nelson gives every axes the figure's colormap as it selects a figure, and makes the window larger.
    panels = compat_children(fig);
    panels = panels(isgraphics(panels, 'axes'));
    maps = compat_each(panels, 'Colormap');
    window = compat_window_pairs(compat_figure_place(fig));
    builtin('figure', fig, window{:});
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
