function key = compat_face_key(p)
  % The sample that a legend shows for a surface or a patch.
  key = struct('FaceColor', p.FaceColor, 'EdgeColor', p.EdgeColor, 'FaceAlpha', 1, 'LineWidth', p.LineWidth);
  if isnumeric(p.FaceAlpha)
    key.FaceAlpha = p.FaceAlpha;
  end
  if strcmp(p.LineStyle, 'none')
    key.EdgeColor = 'none';
  end
end
