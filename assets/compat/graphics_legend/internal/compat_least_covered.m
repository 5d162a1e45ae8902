function chosen = compat_least_covered(ax, frame, corners, extent)
  % The first of the rows of corners at which a box of this extent, in pixels, covers the least of what an axes shows.
  pitch = 4;
  cover = zeros(ceil(frame.canvas / pitch));
  cover = compat_mark_cover(cover, pitch, ax, frame);
  state = compat_state(ax);
  if isfield(state, 'right') && isgraphics(state.right, 'axes')
    cover = compat_mark_cover(cover, pitch, state.right, compat_frame(state.right, frame.canvas));
  end
  texts = compat_free_boxes(ax, frame);
  for k = 1:size(texts, 1)
    cells = compat_cover_cells(texts{k, 3}, pitch, size(cover));
    cover(cells{:}) = 1;
  end
  scores = zeros(size(corners, 1), 1);
  for k = 1:numel(scores)
    cells = compat_cover_cells([corners(k, :) - 2, corners(k, :) + extent + 2], pitch, size(cover));
    scores(k) = sum(reshape(cover(cells{:}), [], 1));
  end
  chosen = find(scores <= min(scores) + 1e-9, 1);
end
