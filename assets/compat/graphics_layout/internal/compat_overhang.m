function [needs, measured] = compat_overhang(ax, state, canvas)
  % How many pixels the texts of an axes with this state reach past its plot box, as [left bottom right top].
  % measured has the axes, its frame and its texts.
  frame = compat_frame(ax, canvas);
  texts = compat_axes_texts(ax, frame);
  measured = struct('handle', ax, 'frame', frame, 'texts', texts);
  needs = [0, 0, 0, 0];
  if isfield(state, 'inset')
    needs = state.inset;
  end
  for k = 1:numel(texts)
    over = (texts(k).box - frame.box) .* [-1, -1, 1, 1];
    if ~endsWith(texts(k).role, 'TickLabel') && abs(frame.eye(3)) > 0.999
      % A label is broken to fit along its side, and a smaller axes would not help it.
      sides = texts(k).box(3:4) - texts(k).box(1:2);
      upright = strcmp(texts(k).role, 'YLabel') && sides(2) > sides(1);
      level = ~strcmp(texts(k).role, 'YLabel') && texts(k).box(1) < frame.box(3) && texts(k).box(3) > frame.box(1);
      over(find([level, upright, level, upright])) = 0;
    end
    needs = max(needs, ceil(over));
  end
end
