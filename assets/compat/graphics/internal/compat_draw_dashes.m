function drawn = compat_draw_dashes(parent, ax)
  % Draw the dashes of the thin lines in an axes or a group as lines of their own, for the time of painting.
  % Qt's gaps are as wide as the pen, so a thin broken line looks solid. drawn has a row for each line: its handle, its
  % LineStyle and the line that stands in for it. The caller hides the first, and later deletes the last.
  drawn = cell(0, 3);
  children = compat_children(parent);
  if isempty(children)
    return
  end
  groups = children(isgraphics(children, 'hggroup'));
  for k = 1:numel(groups)
    drawn = [drawn; compat_draw_dashes(groups(k), ax)];
  end
  places = find(isgraphics(children, 'line'));
  if isempty(places)
    return
  end
  styles = compat_each(children(places), 'LineStyle');
  made = {};
  ranks = 1:numel(children);
  frame = [];
  for k = reshape(find(~strcmp(styles, '-') & ~strcmp(styles, 'none')), 1, [])
    h = children(places(k));
    own = compat_native(h, {'XData', 'YData', 'ZData', 'LineWidth', 'Color', 'Visible', 'Tag'});
    if own{4} >= 1.5 || strcmp(own{6}, 'off') || strcmp(own{7}, 'compat_ruling')
      continue
    elseif isempty(frame)
      frame = compat_frame(ax);
    end
    points = compat_dash_points(own(1:3), frame, styles{k}, own{4});
    if ~isempty(points)
      made{end + 1} = __line__('native', 'AutoParent', 'off', 'XData', points(:, 1), 'YData', points(:, 2), ...
        'ZData', points(:, 3), 'LineWidth', own{4}, 'Color', own{5}, ...
        'UserData', struct('compat_state', struct('decoration', true), 'user', {[]}));
      drawn = [drawn; {h, styles{k}, made{end}}];
      ranks(end + 1) = places(k) - 0.5;
    end
  end
  if ~isempty(made)
    made = vertcat(made{:});
    set(made, 'native', 'Parent', parent);
    children = [children; made];
    [~, order] = sort(ranks);
    set(parent, 'native', 'Children', children(order));
  end
end
