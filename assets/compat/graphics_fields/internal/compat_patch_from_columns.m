function [p, problem] = compat_patch_from_columns(p)
  % Fill in Vertices and Faces from XData, YData and ZData, which have a column for each face.
  names = {'XData', 'YData', 'ZData'};
  names = names(1:3 - isempty(p.ZData));
  shape = [0 0];
  for k = 1:numel(names)
    p.(names{k}) = double(compat_field_values(names{k}, p.(names{k})));
    if isvector(p.(names{k}))
      p.(names{k}) = p.(names{k})(:);
    end
    shape = max(shape, [size(p.(names{k}), 1), size(p.(names{k}), 2)]);
  end
  problem = '';
  vertices = zeros(prod(shape), numel(names));
  for k = 1:numel(names)
    values = p.(names{k});
    if size(values, 1) ~= shape(1) || ~any(size(values, 2) == [1, shape(2)])
      problem = 'The coordinates of a patch must be vectors of the same length, or matrices of the same size.';
      return
    elseif ~isempty(values)
      vertices(:, k) = repmat(values(:), shape(2) / size(values, 2), 1);
    end
  end
  p.Vertices = vertices;
  p.Faces = reshape(1:prod(shape), shape)';
end
