function font = compat_font(h)
  % The font of a text or an axes, as pairs for a native text. Nelson draws whole sizes only.
  own = compat_native(h, {'FontName', 'FontSize', 'FontWeight', 'FontAngle'});
  font = {'FontName', own{1}, 'FontSize', ceil(own{2} - 0.49), 'FontWeight', own{3}, 'FontAngle', own{4}};
end
