function varargout = gtext(value, varargin)
  % Write text in the current axes. No one can click, so it goes where it covers the least data.
  % gtext(text), with the properties that text takes. Each row of a cell gets a place of its own.
  % Example:
  %   plot(1:3);
  %   gtext('Rising');
  compat_notice('gtext cannot wait for a click, so its text lies where there was room. text(x, y, ...) chooses the place.');
  if ~iscell(value)
    value = {value};
  end
  ax = gca();
  compat_update_axes(ax);
  frame = compat_frame(ax);
  [across, up] = meshgrid([0.5 0.25 0.75 0.05 0.95], [0.9 0.7 0.5 0.3 0.1]);
  h = gobjects(size(value, 1), 1);
  for k = 1:size(value, 1)
    one = text(ax, NaN, NaN, value(k, :), 'VerticalAlignment', 'bottom', varargin{:});
    block = compat_typeset(value(k, :), get(one, 'Interpreter'), compat_font(one), [0 0 0], Inf);
    play = frame.box(3:4) - frame.box(1:2) - block.size;
    corners = [frame.box(1) + across(:) * play(1), frame.box(2) + up(:) * play(2)];
    corner = corners(compat_least_covered(ax, frame, corners, block.size), :);
    set(one, 'Position', compat_pixel_points(frame, corner, 'data'));
    h(k) = one;
  end
  varargout = repmat({h}, 1, nargout);
end
