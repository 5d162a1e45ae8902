function compat_unmagnify(changes)
  % Take back what compat_magnify did.
  for k = 2:size(changes, 1)
    pairs = changes{k, 2};
    set(changes{k, 1}, 'native', pairs{:});
  end
  fig = changes{1, 1};
  pairs = changes{1, 2};
  window = compat_window_pairs(compat_figure_place(fig));
  set(fig, 'native', pairs{1:4});
  compat_resize_window(fig, window{end});
  set(fig, 'native', pairs{7:8});
end
