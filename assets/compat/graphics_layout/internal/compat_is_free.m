function free = compat_is_free(ax, state)
  % Whether the layout may move an axes with this state: it lies where Nelson or the layout last put it.
  position = get(ax, 'Position', 'native');
  if ~strcmp(get(ax, 'Units', 'native'), 'normalized')
    free = false;
  elseif isfield(state, 'layout') && isfield(state.layout, 'given')
    free = isequal(position, state.layout.given);
  else
    outer = get(ax, 'OuterPosition', 'native');
    usual = [outer(1:2), 0, 0] + [0.13, 0.11, 0.775, 0.815] .* outer([3, 4, 3, 4]);
    free = abs(position - usual) * [1; 1; 1; 1] < 1e-9 || strcmp(get(ax, 'PositionMode', 'native'), 'auto');
  end
end
