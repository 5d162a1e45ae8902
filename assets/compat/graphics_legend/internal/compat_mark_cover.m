function cover = compat_mark_cover(cover, pitch, parent, frame)
  % Mark the squares of a figure, pitch pixels wide, in which the children of parent draw.
  % Lines and markers count 1, and the inside of a filled shape less.
  children = compat_children(parent);
  for k = 1:numel(children)
    h = children(k);
    type = get(h, 'Type', 'native');
    state = compat_state(h);
    if isfield(state, 'decoration') || strcmp(get(h, 'Visible', 'native'), 'off')
      continue
    elseif strcmp(type, 'hggroup')
      cover = compat_mark_cover(cover, pitch, h, frame);
      continue
    elseif any(strcmp(type, {'line', 'scatter'}))
      x = reshape(get(h, 'XData', 'native'), [], 1);
      y = reshape(get(h, 'YData', 'native'), [], 1);
      z = reshape(get(h, 'ZData', 'native'), [], 1);
      if numel(x) ~= numel(y)
        continue
      elseif numel(z) ~= numel(x)
        z = zeros(size(x));
      end
      pixels = compat_point_pixels(frame, [x, y, z], 'data');
      joined = strcmp(type, 'line') && ~strcmp(get(h, 'LineStyle', 'native'), 'none');
    elseif strcmp(type, 'patch')
      pixels = compat_patch_outline(h, frame);
      joined = true;
    else
      continue
    end
    if joined && size(pixels, 1) > 1 && size(pixels, 1) < 20000
      steps = linspace(0, 1, min(150, ceil(40000 / size(pixels, 1))));
      x = pixels(1:end - 1, 1) * (1 - steps) + pixels(2:end, 1) * steps;
      y = pixels(1:end - 1, 2) * (1 - steps) + pixels(2:end, 2) * steps;
      pixels = [pixels; x(:), y(:)];
    end
    x = pixels(:, 1);
    y = pixels(:, 2);
    seen = find(x >= max(1, frame.box(1)) & x <= min(frame.canvas(1), frame.box(3)) ...
      & y >= max(1, frame.box(2)) & y <= min(frame.canvas(2), frame.box(4)));
    marks = zeros(size(cover));
    marks(ceil(x(seen) / pitch) + size(cover, 1) * (ceil(y(seen) / pitch) - 1)) = 1;
    if strcmp(type, 'patch')
      below = cumsum(marks, 2);
      marks = marks + 0.25 * (below > 0 & below < repmat(below(:, end), 1, size(below, 2)));
    end
    cover = cover + marks .* (cover < 1);
  end
end
