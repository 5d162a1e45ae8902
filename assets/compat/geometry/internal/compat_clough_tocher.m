function values = compat_clough_tocher(z, v, triangles, found, weights)
  % Evaluate the smooth piecewise cubic of Clough and Tocher, for queries located by compat_locate.
  % Points and gradients are complex. A point's gradient is the mean of those of its triangles, weighted by area.
  Z = reshape(z(triangles), [], 3);
  V = reshape(v(triangles), [], 3);
  areas = imag(conj(Z(:, 2) - Z(:, 1)) .* (Z(:, 3) - Z(:, 1)));
  scaled = 1i * (V .* (Z(:, [3, 1, 2]) - Z(:, [2, 3, 1]))) * ones(3, 1);
  owners = triangles(:);
  total = @(amounts) accumarray(owners, [amounts; amounts; amounts], size(z));
  gradient = complex(total(real(scaled)), total(imag(scaled))) ./ total(areas);
  % Number the corners so that the query lies in the third of the triangle that is opposite the last.
  count = numel(found);
  [~, last] = min(weights, [], 2);
  places = (1:count)' * ones(1, 3) + count * mod([last, last + 1, last + 2], 3);
  corners = triangles(found, :);
  corners = corners(places);
  W = weights(places);
  Z = reshape(z(corners), [], 3);
  V = reshape(v(corners), [], 3);
  G = conj(reshape(gradient(corners), [], 3));
  next = [2, 3, 1];
  edges = Z(:, next) - Z;
  inward = Z * ones(3) / 3 - Z;
  % The Bezier ordinates. Those in the middle make the slope across each outer edge linear along it.
  forward = V + real(G .* edges) / 3;
  backward = V(:, next) - real(G(:, next) .* edges) / 3;
  inner = V + real(G .* inward) / 3;
  foot = real(inward ./ edges);
  middle = forward + foot .* (backward - forward) + ...
    (inner - V - foot .* (forward - V) + inner(:, next) - backward - foot .* (V(:, next) - backward)) / 2;
  ring = (inner + middle + middle(:, [3, 1, 2])) / 3;
  a = W(:, 1) - W(:, 3);
  b = W(:, 2) - W(:, 3);
  c = 3 * W(:, 3);
  values = a .^ 3 .* V(:, 1) + b .^ 3 .* V(:, 2) + c .^ 3 .* (ring * ones(3, 1) / 3) + ...
    3 * a .* b .* (a .* forward(:, 1) + b .* backward(:, 1) + 2 * c .* middle(:, 1)) + ...
    3 * c .* (a .^ 2 .* inner(:, 1) + b .^ 2 .* inner(:, 2) + c .* (a .* ring(:, 1) + b .* ring(:, 2)));
end
