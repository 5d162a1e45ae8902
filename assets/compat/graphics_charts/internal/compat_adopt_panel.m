function compat_adopt_panel(panel, host, shares, linked)
  % Tie a panel that has been drawn in to its host. A linked one takes the host's x axis and grid.
  state = compat_merged(compat_state(panel), struct('owner', host, 'shares', shares, 'linked', linked, ...
    'finish', 'compat_finish_panel', 'stage', 4));
  compat_state(panel, state);
end
