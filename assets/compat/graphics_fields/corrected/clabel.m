function varargout = clabel(C, varargin)
  % Label the lines of a contour plot with their levels.
  % clabel(C, h), clabel(C, h, levels), clabel(C), clabel(C, levels), clabel(..., name, value), t = clabel(...)
  % The names are LabelSpacing, in points, and the properties of a text.
  % Example:
  %   [C, h] = contour(peaks(20));
  %   clabel(C, h, [0 2], 'FontSize', 8);
  args = varargin;
  h = [];
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    h = args{1};
    args = args(2:end);
    C = get(h, 'ContourMatrix');
  end
  if ~isnumeric(C) || size(C, 1) ~= 2
    error('graphics:data', 'clabel takes the matrix that contour gives: [C, h] = contour(Z); clabel(C, h).');
  elseif ~isempty(args) && strcmpi(args{1}, 'manual')
    error('graphics:data', 'clabel(..., ''manual'') needs a mouse. Give the levels to label instead.');
  end
  [points, levels, starts] = compat_contour_lines(C);
  wanted = unique(levels);
  if ~isempty(args) && isnumeric(args{1})
    wanted = reshape(args{1}, 1, []);
    args = args(2:end);
    if ~isempty(h)
      set(h, 'TextList', wanted);
    end
  end
  look = struct('FontSize', 9, 'Color', [0 0 0]);
  spacing = 144;
  args = compat_set_pairs(args, 1);
  for k = 1:2:numel(args)
    name = compat_property_name(char(args{k}), {'LabelSpacing', 'FontSize', 'FontWeight', 'FontAngle', 'FontName', ...
      'Color', 'BackgroundColor', 'EdgeColor', 'Margin', 'Rotation', 'Interpreter'});
    if isempty(name)
      error('graphics:property', ['Unrecognized property ''', char(args{k}), ''' for contour labels.']);
    elseif strcmp(name, 'LabelSpacing')
      spacing = args{k + 1};
    elseif ~strcmp(name, 'Interpreter')
      look.(name) = compat_property_value(name, args{k + 1});
    end
  end
  if ~isempty(h) && nargout == 0
    compat_field_mark(h, 'look', look);
    set(h, 'ShowText', 'on', 'LabelSpacing', spacing);
    return
  end
  % Texts that the caller may change are placed once, for the present limits.
  ax = gca();
  if ~isempty(h)
    ax = compat_field_axes(h);
  end
  scene = compat_scene(ax);
  scene.log(:) = false;
  scene.limits(1:2, :) = [get(ax, 'XLim'); get(ax, 'YLim')];
  labels = compat_contour_labels(points, levels, starts, wanted, compat_contour_texts(wanted, '%g'), spacing, ...
    look.FontSize, scene);
  pairs = compat_set_pairs({look}, 1);
  made = cell(1, numel(labels));
  for k = 1:numel(labels)
    made{k} = text(ax, labels(k).place(1), labels(k).place(2), labels(k).text, 'HorizontalAlignment', 'center', ...
      'Rotation', labels(k).angle * ~isempty(h), pairs{:});
  end
  if nargout > 0
    varargout = {vertcat(made{:})};
  end
end
