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
  lettered = compat_finish(fig);
  saved = struct('current', get(fig, 'CurrentAxes', 'native'), 'changed', {cell(0, 2)}, 'fronts', {cell(0, 3)}, ...
    'lettered', {lettered});
  panels = compat_children(fig);
  panels = panels(isgraphics(panels, 'axes'));
  % Nelson paints the current axes after all others, and so over an inset or a second y axis.
  if numel(panels) > 1
    set(fig, 'native', 'CurrentAxes', panels(end));
  end
  for k = 1:numel(panels)
    if compat_has_rulers(panels(k), compat_state(panels(k)))
      [front, children] = compat_depth_order(panels(k));
      if ~isempty(front)
        saved.fronts(end + 1, :) = {panels(k), front, children};
      end
      [pairs, before] = compat_paint_pairs(panels(k));
      saved.changed(end + 1, :) = {panels(k), before};
      set(panels(k), 'native', pairs{:});
    end
  end
  saved.dashes = cell(0, 3);
  for k = 1:numel(panels)
    saved.dashes = [saved.dashes; compat_draw_dashes(panels(k), panels(k))];
  end
  for k = 1:size(saved.dashes, 1)
    set(saved.dashes{k, 1}, 'native', 'LineStyle', 'none');
  end
end
