function compat_export(h, file, format, options)
  % Save a figure, or the part of it that an axes takes, at its true size.
  % options has dpi; inches, the width and height to lay the figure out at, or []; and background, a colour or [].
  fig = compat_figure_of(h);
  if numel(h) ~= 1 || numel(fig) ~= 1
    error('graphics:handle', 'Give one figure, axes or layout to save.');
  elseif ~isnumeric(options.dpi) || ~isscalar(options.dpi) || ~(options.dpi >= 36 && options.dpi <= 1200)
    error('graphics:value', 'The resolution must be from 36 to 1200 dots per inch.');
  end
  folder = fileparts(file);
  if isempty(folder)
    file = fullfile(pwd(), file);
  elseif ~isfolder(folder)
    error('graphics:file', ['The folder ', folder, ' does not exist. Make it with mkdir.']);
  end
  place = compat_figure_place(fig);
  if isempty(options.inches)
    options.inches = place(3:4) / 96;
  end
  own = round(96 * options.inches);
  if ~all(own >= 32 & own <= 8000) || (~any(strcmp(format, {'svg', 'pdf'})) && prod(options.inches * options.dpi) > 64e6)
    error('graphics:value', 'A figure must be from 9 mm to 2 m each way, and a picture at most 64 million pixels.');
  end
  colour = get(fig, 'Color', 'native');
  if ~isempty(options.background)
    set(fig, 'native', 'Color', options.background);
  end
  compat_lay_out_at(fig, [place(1:2), own]);
  saved = [];
  changes = {};
  failure = [];
  try
    saved = compat_begin_paint(fig);
    part = compat_part_of(h, fig);
    [changes, factor] = compat_magnify(fig, compat_factor(fig, format, options.dpi, own));
    compat_save_part(fig, file, format, part, options, factor);
  catch caught
    failure = caught;
  end
  if ~isempty(changes)
    compat_unmagnify(changes);
  end
  if ~isempty(saved)
    compat_end_paint(fig, saved);
  end
  set(fig, 'native', 'Color', colour);
  compat_lay_out_at(fig, place);
  if ~isempty(failure)
    rethrow(failure);
  end
end

function compat_lay_out_at(fig, place)
  if ~isequal(place, compat_figure_place(fig))
    set(fig, 'Position', compat_from_pixels(place, get(fig, 'Units'), compat_screen_size()));
  end
end

function factor = compat_factor(fig, format, dpi, own)
  % Three times a whole number of points is a whole number of pixels, so Qt does not round a font's size.
  factor = 1 + 2 * (max(own) <= 1500);
  if ~any(strcmp(format, {'svg', 'pdf'}))
    factor = max(1, dpi / 96 / get(fig, 'DevicePixelRatio', 'native'));
  end
end

function part = compat_part_of(h, fig)
  % The fractions [left bottom width height] of the figure that an axes takes beside others, with its texts, legend and colour bar.
  part = [0 0 1 1];
  if ~isgraphics(h, 'axes') || numel(findobj(fig, 'Type', 'axes')) < 2
    return
  end
  canvas = compat_canvas(fig);
  members = {h, get(h, 'Legend'), get(h, 'Colorbar')};
  edges = [1 1 0 0];
  for k = find(~cellfun('isempty', members))
    box = compat_position_pixels(members{k}, canvas) ./ [canvas, canvas];
    box = [box(1:2), box(1:2) + box(3:4)] + [-1 -1 1 1] .* (compat_tight_inset(members{k}) + 4 ./ [canvas, canvas]);
    edges = [min(edges(1:2), box(1:2)), max(edges(3:4), box(3:4))];
  end
  edges = min(max(edges, 0), 1);
  part = [edges(1:2), edges(3:4) - edges(1:2)];
end

function compat_save_part(fig, file, format, part, options, factor)
  inches = options.inches .* part(3:4);
  if strcmp(format, 'pdf')
    compat_save_vectors(fig, file, format);
    compat_write_bytes(file, compat_crop_pdf(compat_read_bytes(file), part, inches));
  elseif strcmp(format, 'svg')
    compat_save_vectors(fig, file, format);
    svg = char(compat_read_bytes(file));
    [sides, first, last] = regexp(svg(1:400), '<svg width="[^"]*" height="[^"]*"\s*viewBox="0 0 (\S+) (\S+)"', 'tokens', 'start', 'end', 'once');
    box = [part(1), 1 - part(2) - part(4), part(3:4)] .* str2double([sides, sides]);
    head = sprintf('<svg width="%.6gmm" height="%.6gmm" preserveAspectRatio="none" viewBox="%g %g %g %g"', [25.4 * inches, box]);
    compat_write_bytes(file, [svg(1:first - 1), head, svg(last + 1:end)]);
  else
    if factor < compat_factor(fig, format, options.dpi, [0 0])
      compat_notice('The desktop allows no window of so many pixels, so the picture was enlarged from a smaller one.');
    end
    pixels = compat_resampled(compat_painted(fig), round(options.inches * options.dpi));
    [height, width, ~] = size(pixels);
    rows = round((1 - part(2) - part(4)) * height) + 1:round((1 - part(2)) * height);
    columns = round(part(1) * width) + 1:round((part(1) + part(3)) * width);
    compat_write_picture(pixels(rows, columns, :), file, format, options.dpi);
  end
end

function pixels = compat_painted(fig)
  if exist('nmcp_pixels') > 0
    compat_load_wrappers();
    pixels = nmcp_pixels(fig);
    return
  end
  file = [tempname(), '.png'];
  compat_save_painted(fig, file, 'png');
  pixels = imread(file);
  pixels = pixels(:, :, 1:3);
  delete(file);
end

function pixels = compat_resampled(pixels, sides)
  % Meet a size that is off by a rounding at the edge, and any other by the mean of four samples for each pixel.
  [height, width, ~] = size(pixels);
  if all(abs([width, height] - sides) <= 4)
    pixels = pixels(min(1:sides(2), height), min(1:sides(1), width), :);
    return
  end
  rows = ceil((0.5:2 * sides(2)) * height / (2 * sides(2)));
  columns = ceil((0.5:2 * sides(1)) * width / (2 * sides(1)));
  pixels = single(pixels(rows(1:2:end), :, :)) + single(pixels(rows(2:2:end), :, :));
  pixels = uint8((pixels(:, columns(1:2:end), :) + pixels(:, columns(2:2:end), :)) / 4);
end
