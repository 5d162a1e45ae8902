function print(varargin)
  % Save a figure at its true size.
  % print(file, '-dpng'), with '-djpeg', '-dtiff', '-dsvg' or '-dpdf', in any order, and with a figure or '-f2'
  % '-r300' gives the resolution, which is by default 150. A PaperPosition lays the figure out again at that size.
  % A PDF's page is the figure. EPS is saved as PDF, with a notice.
  % Example:
  %   plot(1:3);
  %   file = [tempname(), '.png'];
  %   print(file, '-dpng', '-r300');
  %   delete(file);
  fig = [];
  file = '';
  format = '';
  options = struct('dpi', 150, 'inches', [], 'background', [1 1 1]);
  for k = 1:nargin
    value = varargin{k};
    if isnumeric(value) || isa(value, 'graphics_object')
      fig = compat_figure_of(compat_handle(value));
      continue
    end
    value = char(value);
    if strncmp(value, '-d', 2)
      format = value(3:end);
    elseif ~isempty(regexp(value, '^-f\d+$', 'once'))
      fig = compat_handle(str2double(value(3:end)));
    elseif strcmp(value, '-r0')
      options.dpi = 96;
    elseif ~isempty(regexp(value, '^-r\d+$', 'once'))
      options.dpi = str2double(value(3:end));
    elseif any(strcmp(value, {'-bestfit', '-fillpage', '-cmyk', '-tiff'}))
      compat_notice(['print: ', value, ' was skipped.']);
    elseif ~strncmp(value, '-', 1)
      file = value;
    elseif ~any(strcmp(value, {'-painters', '-vector', '-opengl', '-image', '-zbuffer', '-noui', '-loose', '-f'}))
      error('graphics:option', ['print: the option ', value, ' is not supported.']);
    end
  end
  if isempty(file) || isempty(format)
    error('graphics:print', 'print: give a file and a format, as in print(''plot.png'', ''-dpng'').');
  end
  if isempty(fig)
    fig = gcf();
  end
  [file, format] = compat_export_format('print', file, format);
  options.inches = compat_paper_size(fig);
  if strcmpi(get(fig, 'InvertHardcopy'), 'off')
    options.background = [];
  end
  compat_export(fig, file, format, options);
end

function inches = compat_paper_size(fig)
  % The size of PaperPosition, or [] where the figure's own holds. To set that property is to make its mode manual.
  inches = [];
  state = compat_state(fig);
  if isfield(state, 'added') && isfield(state.added, 'PaperPosition')
    if ~isfield(state.added, 'PaperPositionMode') || strcmpi(state.added.PaperPositionMode, 'manual')
      place = compat_to_pixels(state.added.PaperPosition, compat_units(get(fig, 'PaperUnits')), 96 * get(fig, 'PaperSize'));
      inches = place(3:4) / 96;
    end
  end
end
