function compat_match_overlay(ax, overlay, names)
  % Give the overlay of a second y axis these native properties of its axes.
  for k = 1:numel(names)
    value = get(ax, names{k}, 'native');
    if ~isequal(value, get(overlay, names{k}, 'native'))
      if strcmp(value, 'log')
        set(overlay, 'native', 'XTick', 1);
      end
      set(overlay, 'native', names{k}, value);
    end
  end
end
