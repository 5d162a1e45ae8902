function varargout = surfl(varargin)
  % Draw a surface whose colours show how much light it reflects.
  % surfl(Z), surfl(X, Y, Z), surfl(..., s), surfl(..., s, k), surfl(..., 'light'), surfl(ax, ...), h = surfl(...)
  % s is the direction of the light, as [az el] or [x y z]. k is [ambient diffuse specular shine].
  % Example:
  %   surfl(peaks(20));
  [ax, data, words] = compat_field_arguments(varargin);
  count = 1 + 2 * (numel(data) >= 3 && ~isvector(data{3}));
  if isempty(data) || numel(data) > count + 2
    error('graphics:data', 'surfl takes Z, or X, Y and Z, and then the direction of the light and the reflectance.');
  end
  ax = compat_new_plot(ax);
  h = surf(ax, data{1:count});
  angles = get(ax, 'View', 'native');
  given = {angles + [45 0], [0.55 0.6 0.4 10], angles};
  given(1:numel(data) - count) = data(count + 1:end);
  for k = [1 3]
    if numel(given{k}) == 2
      given{k} = [sind(given{k}(1)) * cosd(given{k}(2)), -cosd(given{k}(1)) * cosd(given{k}(2)), sind(given{k}(2))];
    end
  end
  [ray, shares, toward] = deal(given{1}(:) / norm(given{1}), given{2}, given{3}(:));
  if any(strcmpi(words, 'light'))
    h = [h; light(ax, 'Position', ray')];
  else
    [X, Y] = compat_field_grid(get(h, 'XData'), get(h, 'YData'), data{count});
    [Nx, Ny, Nz] = surfnorm(mat2gray(X), mat2gray(Y), mat2gray(data{count}));
    N = [Nx(:), Ny(:), Nz(:)];
    mirrored = max(2 * (N * ray) .* (N * toward) - ray' * toward, 0);
    reflected = shares(1) + shares(2) * max(N * ray, 0) + shares(3) * mirrored .^ shares(4);
    set(h, 'CData', reshape(reflected, size(X)) / sum(shares(1:3)));
    clim(ax, [0 1]);
  end
  if nargout > 0
    varargout = {h};
  end
end
