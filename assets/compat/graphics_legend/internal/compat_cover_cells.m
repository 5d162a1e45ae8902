function cells = compat_cover_cells(box, pitch, counts)
  % The two subscripts of the squares, pitch pixels wide and counts in number, under a box [left bottom right top].
  box = ceil(box / pitch);
  cells = {max(1, box(1)):min(counts(1), box(3)), max(1, box(2)):min(counts(2), box(4))};
end
