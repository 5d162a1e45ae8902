function compat_size_window(fig)
  % Give the window of a figure the size of its drawing, and room for its menu and its tool bar.
  bars = 50;
  set(fig, 'native', 'Position', compat_figure_place(fig) + [0 0 0 bars]);
end
