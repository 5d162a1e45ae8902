function varargout = surfnorm(varargin)
  % Find or draw the unit normals of a surface.
  % [Nx, Ny, Nz] = surfnorm(Z), [Nx, Ny, Nz] = surfnorm(X, Y, Z). With no output it draws the surface and them.
  % Example:
  %   [Nx, Ny, Nz] = surfnorm(peaks(10));
  [ax, data, pairs] = compat_field_arguments(varargin);
  if ~any(numel(data) == [1 3]) || any(size(data{end}) < 3)
    error('graphics:data', 'surfnorm takes Z, or X, Y and Z, where Z is at least a 3-by-3 matrix.');
  end
  Z = double(data{end});
  data = [{1:size(Z, 2), 1:size(Z, 1)}, data];
  [X, Y, problem] = compat_field_grid(data{end - 2:end - 1}, Z);
  if ~isempty(problem)
    error('graphics:data', problem);
  end
  place = {X, Y, Z};
  [across, down] = deal(zeros(numel(Z), 3), zeros(numel(Z), 3));
  for k = 1:3
    % A parabola carries the surface one step past each edge, so that all differences are central.
    P = place{k};
    wide = [3 * P(:, 1) - 3 * P(:, 2) + P(:, 3), P, 3 * P(:, end) - 3 * P(:, end - 1) + P(:, end - 2)];
    tall = [3 * P(1, :) - 3 * P(2, :) + P(3, :); P; 3 * P(end, :) - 3 * P(end - 1, :) + P(end - 2, :)];
    across(:, k) = reshape(wide(:, 3:end) - wide(:, 1:end - 2), [], 1);
    down(:, k) = reshape(tall(3:end, :) - tall(1:end - 2, :), [], 1);
  end
  N = across(:, [2 3 1]) .* down(:, [3 1 2]) - across(:, [3 1 2]) .* down(:, [2 3 1]);
  N = N ./ max(sqrt((N .* N) * ones(3)), realmin());
  if nargout > 0
    varargout = {reshape(N(:, 1), size(Z)), reshape(N(:, 2), size(Z)), reshape(N(:, 3), size(Z))};
    return
  end
  ax = compat_new_plot(ax);
  surf(ax, X, Y, Z, pairs{:});
  for k = 1:3
    place{k} = reshape([place{k}(:), place{k}(:) + N(:, k), NaN(numel(Z), 1)]', 1, []);
  end
  line(ax, place{:}, 'Color', 'r');
  varargout = {};
end
