function saved = compat_begin_paint(fig)
  % Finish a figure and prepare it to be painted. compat_end_paint takes the preparations back.
  state = compat_state(fig);
  if isfield(state, 'resized')
    % Nelson learns the new size of a window from a timer of 30 ms, and sees to timers every 20 ms.
    sleep(0.022);
    sleep(0.035);
    sleep(0.022);
    compat_state(fig, rmfield(state, 'resized'));
  end
  compat_finish(fig);
  saved = struct('current', get(fig, 'CurrentAxes', 'native'), 'places', {cell(0, 2)});
  panels = compat_children(fig);
  panels = panels(isgraphics(panels, 'axes'));
  % Nelson paints the current axes after all others, and so over an inset or a second y axis.
  if numel(panels) > 1
    set(fig, 'native', 'CurrentAxes', panels(end));
  end
  % It cuts data off at the Position of an axes, though a box of a fixed shape may be smaller.
  for k = reshape(find(strcmp(compat_each(panels, 'DataAspectRatioMode'), 'manual') ...
      | strcmp(compat_each(panels, 'PlotBoxAspectRatioMode'), 'manual')), 1, [])
    position = get(panels(k), 'Position', 'native');
    box = compat_box_position(panels(k));
    if ~isequal(box, position)
      saved.places(end + 1, :) = {panels(k), position};
      set(panels(k), 'native', 'Position', box);
    end
  end
end
