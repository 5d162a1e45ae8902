function parts = compat_text_parts(frame, runs, points)
  % The parts for compat_fill_group that draw runs of text at points in pixels, in the axes that frame describes.
  % Nelson cuts off the fraction of a pixel, so each point goes to the middle of one.
  parts = cell(1, numel(runs));
  if isempty(runs)
    return
  end
  positions = compat_text_position(frame, floor(points + 0.5) + 0.5);
  for k = 1:numel(runs)
    parts{k} = [{'__text__', 'Interpreter', 'none', 'VerticalAlignment', 'bottom', 'Position', positions(k, :)}, ...
      runs{k}];
  end
end
