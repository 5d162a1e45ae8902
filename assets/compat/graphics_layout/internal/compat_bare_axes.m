function ax = compat_bare_axes(fig, position, state)
  % Make an invisible axes with this state, limits of 0 and 1 and no ticks. The current axes stays what it was.
  current = get(fig, 'CurrentAxes', 'native');
  if ~isempty(current) && ~isgraphics(current, 'axes')
    current = [];
  end
  ax = axes('native', fig, 'Position', position, 'Visible', 'off', 'XLim', [0, 1], 'YLim', [0, 1], 'ZLim', [-1, 1], ...
    'XTick', [], 'YTick', [], 'XColor', [0.15, 0.15, 0.15], 'YColor', [0.15, 0.15, 0.15], ...
    'UserData', struct('compat_state', state, 'user', {[]}));
  set(fig, 'native', 'CurrentAxes', current);
end
