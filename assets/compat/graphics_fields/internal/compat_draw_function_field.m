function compat_draw_function_field(h)
  % Take in the properties that were set on fsurf, fmesh or fcontour, and sample the functions again if need be.
  state = compat_state(h);
  p = state.properties;
  if isempty(p.ZData) || any(endsWith([state.changed, {''}], {'Function', 'Range', 'MeshDensity'}))
    if ~isnumeric(p.MeshDensity) || ~isscalar(p.MeshDensity) || ~(p.MeshDensity >= 2)
      error('graphics:data', 'MeshDensity must be a number of points, at least 2.');
    end
    if isfield(p, 'Function')
      [p.XData, p.YData] = meshgrid(linspace(p.XRange(1), p.XRange(2), p.MeshDensity), ...
        linspace(p.YRange(1), p.YRange(2), p.MeshDensity));
      p.ZData = compat_sample_function(p.Function, p.XData, p.YData);
    else
      [U, V] = meshgrid(linspace(p.URange(1), p.URange(2), p.MeshDensity), ...
        linspace(p.VRange(1), p.VRange(2), p.MeshDensity));
      for letter = 'XYZ'
        p.([letter, 'Data']) = compat_sample_function(p.([letter, 'Function']), U, V);
      end
    end
    state.properties = p;
    state.changed{end + 1} = 'ZData';
    compat_state(h, state);
  end
  if strcmp(state.kind, 'functioncontour')
    compat_draw_contour(h);
  else
    compat_draw_surface(h);
  end
end
