function inset = compat_tight_inset(ax)
  % The margins [left bottom right top] that the texts of an axes take, as fractions of the figure.
  canvas = compat_canvas(get(ax, 'Parent', 'native'));
  inset = compat_overhang(ax, compat_state(ax), canvas) ./ [canvas, canvas];
end
