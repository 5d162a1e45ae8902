function asked = compat_take_clear_next(fig)
  % Whether subplot(111) asked for the figure to be cleared by the next plot. It then no longer does.
  state = compat_state(fig);
  asked = isfield(state, 'clearNext');
  if asked
    compat_state(fig, rmfield(state, 'clearNext'));
  end
end
