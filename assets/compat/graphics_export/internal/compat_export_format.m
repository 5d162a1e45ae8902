function [file, format] = compat_export_format(caller, file, format)
  % The file and the format that Nelson writes for those that were asked for. An empty format is the extension's.
  [~, ~, extension] = fileparts(file);
  if isempty(format) && isempty(extension)
    error('graphics:format', [caller, ': the file''s name must end in .png, .jpg, .gif, .tif, .svg or .pdf.']);
  elseif isempty(format)
    format = extension(2:end);
  end
  format = regexprep(lower(format), {'^jpeg\d*$', '^tiffn?$'}, {'jpg', 'tif'});
  if ~isempty(regexp(format, '^e?psc?2?$', 'once'))
    file = [regexprep(file, '\.e?ps$', ''), '.pdf'];
    format = 'pdf';
    compat_notice([caller, ': Nelson cannot write PostScript, so the figure is in ', file, '.']);
  elseif ~any(strcmp(format, {'png', 'jpg', 'gif', 'tif', 'svg', 'pdf'}))
    error('graphics:format', [caller, ': Nelson cannot write ''', format, '''. Use png, jpg, gif, tif, svg or pdf.']);
  elseif isempty(extension)
    file = [file, '.', format];
  end
end
