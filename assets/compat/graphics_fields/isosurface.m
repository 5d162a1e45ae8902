function varargout = isosurface(varargin)
  % Find or draw the surface on which a volume has a given value.
  % s = isosurface(X, Y, Z, V, value), s = isosurface(V, value), s = isosurface(..., colors) gives a struct for patch.
  % [faces, vertices, colors] = isosurface(...) gives its parts. With no output it is drawn, and lit.
  % The triangles come from marching tetrahedra, so there are more of them than MATLAB gives for the same surface.
  % Example:
  %   [X, Y, Z] = meshgrid(-2:2);
  %   s = isosurface(X, Y, Z, X .^ 2 + Y .^ 2 + Z .^ 2, 3);
  [ax, data, words] = compat_field_arguments(varargin);
  if isempty(data) || numel(data) > 6 || ~all(strcmpi(words, 'noshare') | strcmpi(words, 'verbose'))
    error('graphics:data', 'isosurface takes V, or X, Y, Z and V, then a value, and then colours if any.');
  end
  [grid, data] = compat_volume_arguments('isosurface', data, numel(data) >= 4);
  if isempty(data) || ~isscalar(data{1})
    error('graphics:data', 'isosurface needs the value at which the surface lies, as in isosurface(V, 0.5).');
  end
  [faces, ends, share] = compat_isosurface_faces(grid{4}, double(data{1}));
  sources = [grid(1:3), data(2:end)];
  found = zeros(size(ends, 1), numel(sources));
  for k = 1:numel(sources)
    if ~isequal(size(sources{k}), size(grid{4}))
      error('graphics:data', 'The colours must be the size of V.');
    elseif ~isempty(ends)
      found(:, k) = double(sources{k}(ends(:, 1))) .* (1 - share) + double(sources{k}(ends(:, 2))) .* share;
    end
  end
  shape = struct('vertices', found(:, 1:3), 'faces', faces);
  if numel(data) > 1
    shape.facevertexcdata = found(:, 4);
  end
  if nargout == 1
    varargout = {shape};
  elseif nargout > 1
    varargout = {faces, found(:, 1:3), found(:, 4:end)};
  else
    if isempty(ax)
      ax = gca();
    end
    if numel(data) == 1
      shape.facevertexcdata = repmat(double(data{1}), size(found, 1), 1);
    end
    isonormals(grid{:}, patch(ax, shape, 'EdgeColor', 'none', 'FaceLighting', 'gouraud'));
    if isempty(compat_fields_in(ax, {'light'}))
      set(ax, 'native', 'View', [-37.5 30]);
      camlight(ax);
    end
    varargout = {};
  end
end
