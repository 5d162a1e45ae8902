function style = compat_mesh_style()
  % The properties in which a mesh differs from a surface.
  style = {'FaceColor', [1 1 1], 'EdgeColor', 'flat', 'FaceLighting', 'none', 'EdgeLighting', 'flat'};
end
