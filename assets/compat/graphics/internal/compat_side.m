function ax = compat_side(ax)
  % The axes that is drawn in: ax itself, or its overlay after yyaxis('right').
  state = compat_state(ax);
  if isfield(state, 'side') && strcmp(state.side, 'right')
    ax = state.right;
  end
end
