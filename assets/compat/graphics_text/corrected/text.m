function varargout = text(varargin)
  % Write text at points among the data.
  % text(x, y, text) and text(x, y, z, text) take TeX. At several points, text is one for all, or a cell, an array of
  % strings or a matrix of characters with one for each. At one point, those make several lines.
  % h = text(ax, ..., name, value) sets properties such as FontSize, Color, HorizontalAlignment, Rotation,
  % BackgroundColor, EdgeColor, Interpreter and Units. text('Position', [x y], 'String', text) is the same.
  % Example:
  %   plot(1:3);
  %   text([1 2], [1.5 2.5], {'P_1', 'P_2'}, 'Color', 'r');
  %   text(0.05, 0.9, {'R^2 = 1', 'n = 3'}, 'Units', 'normalized');
  [parent, args] = compat_axes_argument(varargin);
  if isempty(parent)
    parent = gca();
  end
  if strcmp(get(parent, 'Type', 'native'), 'axes')
    parent = compat_side(parent);
  end
  [positions, strings, args] = compat_text_arguments(compat_text_axes(parent), args);
  pairs = [compat_defaults(parent, 'text'), args];
  h = [];
  for k = 1:numel(strings)
    one = __text__('native', 'AutoParent', 'off', 'FontSize', 10, 'Margin', 2);
    h = [h; one];
    compat_new_text(one, '');
  end
  if ~isempty(h)
    set(h, 'native', 'Parent', parent);
    set(parent, 'native', 'Children', [get(parent, 'Children', 'native'); h]);
  end
  try
    % The pairs come first, since they may give the Units of the points and the Interpreter of the texts.
    if ~isempty(pairs)
      set(h, pairs{:});
    end
    for k = 1:numel(h)
      state = compat_state(h(k));
      own = {'String', strings{k}, 'Position', positions(k, :)};
      unset = [isempty(state.properties.String), isempty(state.properties.Position)];
      compat_draw_text(h(k), own{find(unset([1, 1, 2, 2]))});
    end
  catch failure
    delete(h);
    rethrow(failure);
  end
  varargout = repmat({h}, 1, nargout);
end
