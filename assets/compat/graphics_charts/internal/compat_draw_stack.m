function compat_draw_stack(h)
  % Draw a series of bars or areas again, and those that stand beside it or on it.
  state = compat_state(h);
  shared = intersect(state.changed, {'BarWidth', 'BarLayout', 'GroupWidth', 'Horizontal', 'BaseValue'});
  moved = ~isempty(shared) || any(strcmp(state.changed, 'YData'));
  compat_draw_chart(h);
  if ~moved || ~isfield(state, 'peers')
    return
  end
  Y = [];
  for k = 1:numel(state.peers)
    peer = struct();
    if isgraphics(state.peers(k))
      peer = compat_state(state.peers(k));
    end
    % Nelson gives the handle of a deleted series to another object.
    if isfield(peer, 'peers') && isequal(peer.peers, state.peers)
      for j = 1:numel(shared)
        peer.properties.(shared{j}) = state.properties.(shared{j});
      end
      if numel(peer.properties.YData) ~= size(Y, 1)
        Y = [];
      end
      Y = [Y, peer.properties.YData(:)];
      if strcmp(peer.kind, 'area')
        peer.below = compat_stack_below(Y, true);
      else
        peer.below = compat_stack_below(Y);
      end
      compat_state(state.peers(k), peer);
      compat_draw_chart(state.peers(k));
    end
  end
end
