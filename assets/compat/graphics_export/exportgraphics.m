function exportgraphics(h, file, varargin)
  % Save a figure, an axes or a layout at its true size.
  % exportgraphics(h, file) takes the format from the extension: png, jpg, gif, tif, svg or pdf. A PDF's page is the figure.
  % Resolution is in dots per inch, by default 150. BackgroundColor is a colour, or 'current'. ContentType follows the format.
  % Width and Height, in Units, lay the figure out again: fonts keep their size. An axes beside others is cut out of its figure.
  % Example:
  %   plot(1:3);
  %   file = [tempname(), '.png'];
  %   exportgraphics(gcf(), file, 'Width', 8.5, 'Units', 'centimeters', 'Resolution', 300);
  %   delete(file);
  narginchk(2, Inf);
  [rest, given] = compat_pairs(varargin, {'Resolution', 'ContentType', 'BackgroundColor', 'Colorspace', 'Append', ...
    'Width', 'Height', 'Padding', 'Units', 'PreserveAspectRatio'});
  if ~isempty(rest) || (isfield(given, 'Append') && given.Append)
    error('graphics:option', 'exportgraphics: an option is unknown, or is Append, which is not supported.');
  end
  h = compat_handle(h);
  [file, format] = compat_export_format('exportgraphics', char(file), '');
  isVector = any(strcmp(format, {'svg', 'pdf'}));
  options = struct('dpi', 150, 'inches', [], 'background', [1 1 1]);
  if isfield(given, 'Resolution')
    options.dpi = given.Resolution;
  end
  if isfield(given, 'BackgroundColor')
    options.background = compat_export_background(given.BackgroundColor);
  end
  if isfield(given, 'ContentType')
    content = compat_word('ContentType', given.ContentType, {'auto', 'vector', 'image'});
    if ~strcmp(content, 'auto') && strcmp(content, 'vector') ~= isVector
      compat_notice(['exportgraphics: ContentType ''', content, ''' was skipped, as the format decides it.']);
    end
  end
  if isfield(given, 'Colorspace') && ~strcmpi(given.Colorspace, 'rgb')
    compat_notice('exportgraphics: Colorspace was skipped, as Nelson writes only RGB.');
  end
  if isfield(given, 'Padding') && ~strcmpi(given.Padding, 'figure')
    compat_notice('exportgraphics: Padding was skipped, and the figure keeps its own margins.');
  end
  options.inches = compat_export_size(h, given, options.dpi, isVector);
  compat_export(h, file, format, options);
end

function colour = compat_export_background(value)
  colour = [];
  if strcmpi(value, 'none')
    compat_notice('exportgraphics: Nelson cannot draw a transparent background, so it is white.');
    colour = [1 1 1];
  elseif ~strcmpi(value, 'current')
    colour = compat_color(value);
  end
end

function inches = compat_export_size(h, given, dpi, isVector)
  inches = [NaN NaN];
  names = {'Width', 'Height'};
  for k = find(isfield(given, names))
    value = given.(names{k});
    if isnumeric(value) && isscalar(value) && value > 0
      inches(k) = value;
    elseif ~strcmpi(value, 'auto')
      error('graphics:value', ['exportgraphics: ', names{k}, ' must be a number above 0, or ''auto''.']);
    end
  end
  if all(isnan(inches))
    inches = [];
    return
  end
  fig = compat_figure_of(h);
  if isgraphics(h, 'axes') && numel(findobj(fig, 'Type', 'axes')) > 1
    error('graphics:option', 'exportgraphics: Width and Height are not supported for one axes of several. Give the figure.');
  end
  each = struct('auto', dpi * ~isVector + 72 * isVector, 'pixels', dpi, 'inches', 1, 'centimeters', 2.54, 'points', 72);
  units = 'auto';
  if isfield(given, 'Units')
    units = compat_word('Units', given.Units, fieldnames(each)');
  end
  inches = inches / each.(units);
  canvas = compat_canvas(fig);
  missing = find(isnan(inches));
  if ~isempty(missing)
    inches(missing) = inches(3 - missing) * canvas(missing) / canvas(3 - missing);
  end
end
