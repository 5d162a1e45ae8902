function key = compat_face_key(p)
  % The sample that a legend shows for a surface or a patch. Colours from the data are shown as one from mid-scale.
  key = struct('FaceColor', p.FaceColor, 'EdgeColor', p.EdgeColor, 'FaceAlpha', 1, 'LineWidth', p.LineWidth);
  if isnumeric(p.FaceAlpha)
    key.FaceAlpha = p.FaceAlpha;
  end
  for name = {'FaceColor', 'EdgeColor'}
    if ischar(key.(name{1})) && ~strcmp(key.(name{1}), 'none')
      key.(name{1}) = [0.07 0.745 0.725];
    end
  end
  if strcmp(p.LineStyle, 'none')
    key.EdgeColor = 'none';
  end
end
