function compat_draw_rulings(ax)
  % Draw, as lines, what Nelson's axes cannot: minor grids and ticks, and any frame that is not a whole box.
  state = compat_state(ax);
  if ~isfield(state, 'X') || ~isfield(state.X, 'shown') || ~compat_has_rulers(ax, state)
    return
  elseif isfield(state, 'right')
    compat_match_overlay(ax, state.right, {'Position', 'Visible'});
  end
  added = struct();
  if isfield(state, 'added')
    added = state.added;
  end
  if ~any(isfield(state, {'left', 'right', 'blanked', 'rulings'})) && ~any(isfield(added, {'Box', 'XMinorGrid', ...
      'YMinorGrid', 'XMinorTick', 'YMinorTick', 'XAxisLocation', 'YAxisLocation'}))
    return
  end
  first = compat_added_properties('axes');
  look = struct('Box', 'on', 'XAxisLocation', get(ax, 'XAxisLocation', 'native'), 'XMinorGrid', 'auto', ...
    'YAxisLocation', get(ax, 'YAxisLocation', 'native'), 'YMinorGrid', 'auto', 'XMinorTick', 'auto', ...
    'YMinorTick', 'auto', 'LineWidth', get(ax, 'LineWidth', 'native'), 'MinorGridColor', first.MinorGridColor, ...
    'MinorGridAlpha', first.MinorGridAlpha);
  for name = reshape(fieldnames(added), 1, [])
    look.(name{1}) = added.(name{1});
  end
  visible = strcmp(get(ax, 'Visible', 'native'), 'on');
  shown = visible && isequal(get(ax, 'View', 'native'), [0 90]);
  look.framed = shown && (any(isfield(state, {'left', 'right'})) || strcmp(look.Box, 'off') ...
    || any(strcmp('origin', {look.XAxisLocation, look.YAxisLocation})) ...
    || compat_skips_decades(ax, state, 'X') || compat_skips_decades(ax, state, 'Y'));
  % Nelson adds 0.2 to the width of a pen, so this makes its own box, ticks and grid too faint to see.
  width = look.LineWidth;
  if look.framed
    width = -0.199;
  end
  if width ~= get(ax, 'LineWidth', 'native')
    compat_shadow(ax, state, 'LineWidth', look.LineWidth, {'LineWidth', width});
    state = compat_state(ax);
  end
  lines = cell(0, 2);
  if shown
    lines = compat_ruling_lines(ax, state, look);
  elseif visible && isfield(added, 'Box') && strcmp(added.Box, 'on')
    lines = {false, compat_back_edges(ax, state)};
  end
  if visible && ~shown && any(strcmp('on', {look.XMinorGrid, look.YMinorGrid}))
    compat_notice('Nelson cannot draw a minor grid in three dimensions, so it was skipped.');
  end
  children = get(ax, 'Children', 'native');
  old = strcmp(compat_each(children, 'Tag'), 'compat_ruling');
  drawn = 0;
  for k = 1:size(lines, 1)
    for j = 2:2:numel(lines{k, 2})
      drawn = [drawn, double(lines{k, 2}{j})];
    end
  end
  if isfield(state, 'rulings') && isequal(state.rulings, drawn) && nnz(old) == size(lines, 1)
    return
  end
  state.rulings = drawn;
  compat_state(ax, state);
  if any(old)
    delete(children(old));
    children = get(ax, 'Children', 'native');
  end
  for k = 1:size(lines, 1)
    h = __line__('native', 'Parent', ax, 'AutoParent', 'off', 'Tag', 'compat_ruling', lines{k, 2}{:}, ...
      'UserData', struct('compat_state', struct('decoration', true), 'user', {[]}));
    if lines{k, 1}
      children = [children; h];
    else
      children = [h; children];
    end
  end
  set(ax, 'native', 'Children', children);
end
