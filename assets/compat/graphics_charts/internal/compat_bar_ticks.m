function compat_bar_ticks(ax, letter, places)
  % Put a tick at each of a few bars, and at those drawn before, unless the user has chosen the ticks.
  state = compat_state(ax);
  name = [letter, 'Tick'];
  if isfield(state, letter) && isfield(state.(letter), 'kind')
    return
  elseif strcmp(get(ax, [name, 'Mode']), 'manual')
    if ~isfield(state, 'barTicks') || ~isequal(get(ax, name), state.barTicks)
      return
    end
    places = unique([state.barTicks, places]);
  elseif numel(get(ax, 'Children', 'native')) > numel(compat_charts_of(ax, {'bar'}))
    return
  end
  if isempty(places)
    return
  end
  state = compat_state(ax);
  state.barTicks = places;
  compat_state(ax, state);
  if numel(places) > 15 || numel(places) > 1 && min(diff(places)) < (places(end) - places(1)) / 25
    set(ax, [name, 'Mode'], 'auto');
  else
    set(ax, name, places);
  end
end
