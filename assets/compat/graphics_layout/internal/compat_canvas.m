function canvas = compat_canvas(fig)
  % The width and height in pixels of the drawing of a figure.
  place = compat_figure_place(fig);
  canvas = place(3:4);
end
