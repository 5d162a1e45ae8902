function varargout = annotation(varargin)
  % Draw a note, an arrow or a shape on a figure, in fractions of its width and height.
  % annotation(type, x, y) draws a 'line', 'arrow', 'doublearrow' or 'textarrow' from (x(1), y(1)) to (x(2), y(2)).
  % annotation(type, [left bottom width height]) draws a 'rectangle', 'ellipse' or 'textbox'.
  % h = annotation(fig, ..., name, value) sets properties such as String, Color, LineWidth, LineStyle, HeadStyle,
  % FaceColor, BackgroundColor, EdgeColor, FitBoxToText, FontSize and Interpreter.
  % Example:
  %   plot(1:3);
  %   annotation('textarrow', [0.3 0.5], [0.7 0.52], 'String', 'x_2');
  %   annotation('textbox', [0.6 0.2 0.2 0.1], 'String', {'slope', '1'}, 'FitBoxToText', 'on');
  [fig, args] = compat_figure_argument(varargin);
  types = {'line', 'arrow', 'doublearrow', 'textarrow', 'rectangle', 'ellipse', 'textbox'};
  if isempty(args) || ~(ischar(args{1}) || isa(args{1}, 'string')) || ~any(strcmpi(types, char(args{1})))
    error('graphics:annotation', ['The type of an annotation must be one of ', strjoin(types, ', '), '.']);
  end
  type = lower(char(args{1}));
  own = compat_annotation_properties(type);
  pairs = args(2:end);
  if numel(pairs) > 1 && isfield(own, 'X') && isnumeric(pairs{1})
    pairs = [{'X', pairs{1}, 'Y', pairs{2}}, pairs(3:end)];
  elseif ~isempty(pairs) && isnumeric(pairs{1})
    pairs = [{'Position'}, pairs];
  end
  sheet = compat_sheet(fig, 'annotations');
  h = __hggroup__('Parent', sheet);
  compat_state(h, struct('kind', [strrep(type, 'doublearrow', 'doubleendarrow'), 'shape'], 'properties', own, ...
    'units', 'normalized', 'draw', 'compat_change_annotation', 'finish', 'compat_paint_annotation'));
  try
    if ~isempty(pairs)
      set(h, pairs{:});
    end
  catch failure
    delete(h);
    rethrow(failure);
  end
  varargout = repmat({h}, 1, nargout);
end
