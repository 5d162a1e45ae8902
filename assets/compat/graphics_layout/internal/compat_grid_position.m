function position = compat_grid_position(span, grid)
  % The Position that MATLAB gives the share span = [left right bottom top] of a grid = [rows columns] of subplots.
  whole = [0.775, 0.815];
  gap = [0.24, 0.28] .* whole ./ (grid([2, 1]) - [0.24, 0.28]);
  position = [[0.13, 0.11] + span([1, 3]) .* (whole + gap), (span([2, 4]) - span([1, 3])) .* (whole + gap) - gap];
end
