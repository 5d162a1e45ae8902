function saveas(h, file, format)
  % Save a figure as a picture, in its own background colour.
  % saveas(fig, file) takes the format from the extension: png, jpg, gif, tif, svg or pdf. EPS is saved as PDF.
  % saveas(fig, file, format) names it. fig may also be a figure's number, or any object in it.
  % Example:
  %   plot(1:3);
  %   file = [tempname(), '.png'];
  %   saveas(gcf(), file);
  %   delete(file);
  narginchk(2, 3);
  fig = compat_figure_of(compat_handle(h));
  if numel(fig) ~= 1
    error('graphics:handle', 'saveas: the first input must be one figure.');
  end
  file = char(file);
  [folder, ~, extension] = fileparts(file);
  if nargin < 3
    format = 'png';
    if ~isempty(extension)
      format = extension(2:end);
    end
  end
  [file, format] = compat_export_format('saveas', file, char(format));
  if isempty(folder)
    file = fullfile(pwd(), file);
  end
  saved = compat_begin_paint(fig);
  failure = [];
  try
    if any(strcmp(format, {'svg', 'pdf'}))
      compat_save_vectors(fig, file, format);
    else
      compat_save_painted(fig, file, format);
    end
  catch caught
    failure = caught;
  end
  compat_end_paint(fig, saved);
  if ~isempty(failure)
    rethrow(failure);
  end
end
