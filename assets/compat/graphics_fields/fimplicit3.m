function varargout = fimplicit3(varargin)
  % Draw the surface on which f(x, y, z) is zero.
  % fimplicit3(f), fimplicit3(f, [low high]), fimplicit3(f, [xmin xmax ymin ymax zmin zmax]), fimplicit3(ax, ...)
  % fimplicit3(..., name, value) takes MeshDensity and the properties of a patch, which is what h = fimplicit3(...) is.
  % Example:
  %   fimplicit3(@(x, y, z) x .^ 2 + y .^ 2 - z .^ 2 - 1, [-2 2], 'MeshDensity', 9);
  [ax, data, pairs] = compat_field_arguments(varargin);
  domain = [-5 5];
  if numel(data) == 2
    domain = reshape(data{2}, 1, []);
  end
  if ~any(numel(data) == [1 2]) || ~isa(data{1}, 'function_handle') || ~any(numel(domain) == [2 6])
    error('graphics:data', 'fimplicit3 takes a function of x, y and z, and an interval of two or six numbers.');
  end
  domain = repmat(domain, 1, 6 / numel(domain));
  count = 35;
  given = 2 * find(strcmpi(pairs(1:2:end - 1), 'MeshDensity'));
  if ~isempty(given)
    count = pairs{given(end)};
    pairs([given - 1, given]) = [];
  end
  [X, Y, Z] = meshgrid(linspace(domain(1), domain(2), count), linspace(domain(3), domain(4), count), ...
    linspace(domain(5), domain(6), count));
  shape = isosurface(X, Y, Z, compat_sample_function(data{1}, X, Y, Z), 0, Z);
  ax = compat_new_plot(ax);
  compat_view_3d(ax);
  h = patch(ax, shape, 'FaceColor', 'interp', 'EdgeAlpha', 0.3, pairs{:});
  if nargout > 0
    varargout = {h};
  end
end
