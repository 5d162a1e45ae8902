function bin = compat_bin_index(x, edges, side)
  % Return the bin of each x, or 0 outside the edges. A bin includes its 'left' or 'right' edge, and the bin at the
  % other end includes both.
  if isa(x, 'single') || isa(edges, 'single')
    x = single(x);
    edges = single(edges);
  end
  x = double(x);
  edges = double(edges);
  bin = min(max(compat_count_below(edges, x, strcmp(side, 'left')), 1), numel(edges) - 1);
  bin(~(x >= edges(1) & x <= edges(end))) = 0;
end
