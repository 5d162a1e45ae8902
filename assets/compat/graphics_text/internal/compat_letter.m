function compat_letter(ax, parts)
  % Draw parts (see compat_fill_group) on top of all else in an axes, in a group that is made when first needed.
  children = get(ax, 'Children', 'native');
  k = find(strcmp(get(children, 'Tag', 'native'), 'compat_lettering'), 1);
  if ~isempty(k)
    if k < numel(children)
      set(ax, 'native', 'Children', children([1:k - 1, k + 1:end, k]));
    end
    compat_fill_group(children(k), parts);
  elseif ~isempty(parts)
    group = __hggroup__('native', 'AutoParent', 'off', 'Tag', 'compat_lettering');
    set(group, 'native', 'Parent', ax);
    compat_state(group, struct('decoration', true));
    set(ax, 'native', 'Children', [children; group]);
    compat_fill_group(group, parts);
  end
end
