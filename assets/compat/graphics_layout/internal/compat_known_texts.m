function [frame, texts] = compat_known_texts(ax, canvas, measured)
  % The frame and the texts of an axes: from a row of cells like compat_overhang's measured, or else worked out.
  for known = measured
    if known{1}.handle == ax
      frame = known{1}.frame;
      texts = known{1}.texts;
      return
    end
  end
  frame = compat_frame(ax, canvas);
  texts = compat_axes_texts(ax, frame);
end
