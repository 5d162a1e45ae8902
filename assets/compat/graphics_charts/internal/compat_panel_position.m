function position = compat_panel_position(host, shares)
  % The Position of a panel that takes these shares of the box of its host.
  box = get(host, 'Position', 'native');
  position = [box(1:2), 0, 0] + shares .* box([3, 4, 3, 4]);
end
