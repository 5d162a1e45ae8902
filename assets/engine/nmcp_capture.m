function nmcp_capture(mark, folder, last, layer)
  % Saves each figure that differs from when it was last saved, and sends for
  % every open figure its number, its state, and its age or what went wrong. If this is their last
  % capture, they may be left changed.
  persistent known
  figures = get(groot(), 'Children');
  current = get(groot(), 'CurrentFigure');
  seen = struct();
  if layer
    set(groot(), 'native'); % Nelson would keep to its own set, if builtin were the first to ask for it
  end
  for k = 1:numel(figures)
    fig = figures(k);
    number = sprintf('%d', get(fig, 'Number'));
    key = ['figure', number];
    base = [folder, '/', key];
    before = struct('shape', '562 472 auto figure', 'values', []);
    if isfield(known, key)
      before = known.(key);
    end
    try
      if isempty(nmcp_children(fig))
        nmcp_emit(mark, {number, 'blank', ''});
      elseif ~isempty(before.values) && nmcp_same(before.values, nmcp_fingerprint(fig))
        seen.(key) = before;
        nmcp_emit(mark, {number, 'same', ''});
      else
        age = nmcp_stamp(fig, last);
        shape = nmcp_await_resize(fig, before.shape);
        if nmcp_octave()
          nmcp_save(fig, base, 'png');
        else
          nmcp_picture(fig, base, layer);
        end
        if ~last
          seen.(key) = struct('shape', shape, 'values', {nmcp_fingerprint(fig)});
        end
        states = {'saved', 'current'};
        nmcp_emit(mark, {number, states{1 + isequal(fig, current)}, age});
      end
    catch failure
      nmcp_emit(mark, {number, 'failed', failure.message});
    end
  end
  known = seen;
end

function age = nmcp_stamp(fig, last)
  % Tells a figure that was captured before from one that was opened or drawn
  % again, whose objects get the old ones' handles in Nelson. The stamp is a
  % property that matters only to a person's clicks.
  objects = {fig};
  children = nmcp_children(fig);
  series = nmcp_children(children(1));
  if ~isempty(series) && isprop(series(1), 'BusyAction')
    objects{2} = series(1);
  end
  age = 'old';
  ages = {'new', 'redrawn'};
  for k = numel(objects):-1:1
    if ~strcmp(get(objects{k}, 'BusyAction'), 'cancel')
      age = ages{k};
      if ~last
        set(objects{k}, 'BusyAction', 'cancel');
      end
    end
  end
end

function shape = nmcp_await_resize(fig, before)
  % Nelson lays a figure out again only 30 ms after its window was resized, and
  % until then saves it cropped. A new figure has the shape that the caller starts from.
  position = get(fig, 'Position');
  shape = sprintf('%d %d %s %s', position(3), position(4), get(fig, 'ToolBar'), get(fig, 'MenuBar'));
  if ~nmcp_octave() && ~strcmp(shape, before)
    drawnow();
    sleep(0.035);
    drawnow();
  end
end

function nmcp_picture(fig, base, layer)
  later = nmcp_get(fig, 'DrawLater');
  nmcp_set(fig, 'DrawLater', 'on');
  refresh(fig);
  begun = 0 > 1;
  try
    if layer && exist('compat_begin_paint') > 0
      saved = compat_begin_paint(fig);
      begun = 1 > 0;
    elseif layer
      compat_finish(fig);
    end
  catch failure
    nmcp_record('notice', ['A figure could not be completed, so parts of it may be missing or out of place: ', ...
      strrep(failure.message, char(10), ' ')]);
  end
  pixels = nmcp_pixels(fig);
  if begun
    compat_end_paint(fig, saved);
  end
  nmcp_set(fig, 'DrawLater', later{1});
  file = fopen([base, '.rgb'], 'w');
  fwrite(file, [size(pixels, 1), size(pixels, 2)], 'uint32');
  fwrite(file, pixels, 'uint8');
  fclose(file);
end
