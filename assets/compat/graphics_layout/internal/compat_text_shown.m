function shown = compat_text_shown(state, frame, pixel)
  % Whether a text with this state, which hangs on this pixel, is drawn.
  shown = strcmp(state.properties.Visible, 'on') && abs(pixel(1)) < 1e6 && abs(pixel(2)) < 1e6;
  if shown && isfield(state, 'added') && isfield(state.added, 'Clipping') && strcmp(state.added.Clipping, 'on')
    shown = all(pixel >= frame.box(1:2) & pixel <= frame.box(3:4));
  end
end
