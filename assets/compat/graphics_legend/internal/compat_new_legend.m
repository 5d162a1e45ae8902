function lgd = compat_new_legend(ax)
  % Make a legend for all the series of an axes.
  % In its state, entries are the series that it shows, and known those that it has seen, shown or not.
  own = compat_legend_properties();
  color = get(ax, 'Color', 'native');
  if isnumeric(color)
    own.Color = color;
    own.TextColor = [1, 1, 1] * (color * [0.3; 0.6; 0.1] < 0.4);
    own.EdgeColor = 0.15 + 0.7 * own.TextColor;
  end
  angles = get(ax, 'View', 'native');
  if strcmp(get(ax, 'Type'), 'polaraxes')
    own.Location = 'eastoutside';
  elseif abs(angles(2)) ~= 90 && angles(2) ~= 0
    own.Location = 'northeastoutside';
  end
  fig = get(ax, 'Parent', 'native');
  lgd = compat_bare_axes(fig, own.Position, struct('kind', 'legend', 'peer', ax, 'properties', own, ...
    'draw', 'compat_change_legend', 'remove', 'compat_remove_legend', 'entries', {{}}, 'known', {{}}, ...
    'read', 'compat_read_legend', 'computed', {{'String', 'Position'}}, ...
    'inherited', {{'FontName', 'helvetica', 'FontSize', 10}}, 'added', struct('TitleFontSizeMultiplier', 1)));
  state = compat_state(ax);
  state.added.Legend = lgd;
  compat_state(ax, state);
  compat_legend_update(lgd);
  defaults = compat_defaults(fig, 'legend');
  if ~isempty(defaults)
    set(lgd, defaults{:});
  end
end
