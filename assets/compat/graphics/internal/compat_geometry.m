function [names, values] = compat_geometry(h)
  % The properties that hold the points of a line, a surface, a patch or a text, and their values. {} for another type.
  known = struct('line', {{'XData', 'YData', 'ZData'}}, 'surface', {{'XData', 'YData', 'ZData'}}, ...
    'scatter', {{'XData', 'YData', 'ZData'}}, 'patch', {{'Vertices'}}, 'text', {{'Position'}});
  names = {};
  values = {};
  type = get(h, 'Type');
  if isfield(known, type)
    names = known.(type);
    values = get(h, names);
  end
end
