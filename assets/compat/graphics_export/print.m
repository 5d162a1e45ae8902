function print(varargin)
  % Save a figure as a picture.
  % print(file, '-dpng'), with '-djpeg', '-dtiff', '-dsvg' or '-dpdf', in any order, and with a figure or '-f2'
  % EPS is saved as PDF, and a resolution such as '-r300' is skipped, each with a notice.
  % Example:
  %   plot(1:3);
  %   file = [tempname(), '.png'];
  %   print(file, '-dpng');
  %   delete(file);
  fig = [];
  file = '';
  format = '';
  for k = 1:nargin
    value = varargin{k};
    if isnumeric(value) || isa(value, 'graphics_object')
      fig = compat_handle(value);
      continue
    end
    value = char(value);
    if strncmp(value, '-d', 2)
      format = value(3:end);
    elseif ~isempty(regexp(value, '^-f\d+$', 'once'))
      fig = compat_handle(str2double(value(3:end)));
    elseif ~isempty(regexp(value, '^-r[1-9]\d*$', 'once'))
      compat_notice('print: the resolution was skipped. A larger Position of the figure gives more pixels.');
    elseif ~strncmp(value, '-', 1)
      file = value;
    end
  end
  if isempty(file) || isempty(format)
    error('graphics:print', 'print: give a file and a format, as in print(''plot.png'', ''-dpng'').');
  end
  if isempty(fig)
    fig = gcf();
  end
  if ~isempty(regexp(format, '^e?psc?2?$', 'once'))
    file = [regexprep(file, '\.e?ps$', ''), '.pdf'];
    format = 'pdf';
    compat_notice(['print: Nelson cannot write PostScript, so the figure is in ', file, '.']);
  end
  saveas(fig, file, format);
end
