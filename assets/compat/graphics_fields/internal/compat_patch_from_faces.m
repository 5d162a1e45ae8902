function [p, problem] = compat_patch_from_faces(p)
  % Fill in XData, YData and ZData from Vertices and Faces.
  problem = '';
  [p.XData, p.YData, p.ZData] = deal([], [], []);
  if isempty(p.Faces) || isempty(p.Vertices)
    return
  end
  F = compat_full_faces(p.Faces)';
  if ~any(size(p.Vertices, 2) == [2 3])
    problem = 'Vertices must have two or three columns.';
  elseif ~all(F(:) >= 1 & F(:) <= size(p.Vertices, 1) & F(:) == fix(F(:)))
    problem = 'Faces must hold the numbers of rows of Vertices, counted from 1.';
  else
    letters = 'XYZ';
    for k = 1:size(p.Vertices, 2)
      p.([letters(k), 'Data']) = reshape(double(p.Vertices(F(:), k)), size(F));
    end
  end
end
