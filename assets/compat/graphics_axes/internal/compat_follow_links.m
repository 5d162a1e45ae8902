function compat_follow_links(ax, state, name, limits)
  % Give new limits to the axes that linkaxes has tied to this one.
  if ~isfield(state, 'links') || ~isfield(state.links, name)
    return
  end
  linked = state.links.(name);
  for k = 1:numel(linked)
    if isgraphics(linked(k), 'axes')
      other = compat_state(linked(k));
      if isfield(other, 'links') && isfield(other.links, name) && any(other.links.(name) == ax)
        ruler = compat_ruler(linked(k), other, name(1));
        if ~isfield(ruler, 'Lim') || ~isequal(ruler.Lim, limits)
          compat_set_scale(linked(k), name(1), 'Lim', limits);
        end
      end
    end
  end
end
