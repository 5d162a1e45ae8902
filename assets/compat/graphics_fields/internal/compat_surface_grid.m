function [X, Y, problem] = compat_surface_grid(p)
  % The grid of a surface with the properties p. problem says why its data do not fit together, or is ''.
  [X, Y, problem] = compat_field_grid(p.XData, p.YData, p.ZData);
  shape = [size(p.CData, 1), size(p.CData, 2)];
  fits = isequal(shape, size(p.ZData)) || isequal(shape, size(p.ZData) - 1) || strcmp(p.FaceColor, 'texturemap');
  if isempty(problem) && (~fits || ~any(size(p.CData, 3) == [1 3]))
    problem = 'Data dimensions must agree. The colours C must be the size of Z, or have three such pages.';
  end
end
