function place = compat_first_place(pairs)
  % The place in pixels that the pairs for a new figure ask for. A window that opens at its size need not be resized.
  place = [488 242 560 420];
  units = 'pixels';
  for k = 1:2:numel(pairs)
    if strcmpi(pairs{k}, 'Units')
      units = compat_units(pairs{k + 1});
    elseif strcmpi(pairs{k}, 'Position')
      place = compat_window_place(pairs{k + 1}, units);
    end
  end
end
