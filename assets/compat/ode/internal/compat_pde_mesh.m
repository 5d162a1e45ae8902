function mesh = compat_pde_mesh(m, x)
  % Return, for each interval of x, where the equation is evaluated and the weights of Skeel and Berzins:
  %   share, gradient   how u and du/dx at the point follow from the difference of u over the interval
  %   area              the factor of the flux
  %   left, right       the volumes that belong to the interval's two ends
  a = x(1:end - 1);
  b = x(2:end);
  spans = {b - a, [], []};
  mesh = struct('m', m, 'x', x, 'singular', m > 0 && x(1) == 0);
  if mesh.singular
    mesh.point = 2 / 3 * (a .^ 2 + a .* b + b .^ 2) ./ (a + b);
    mesh.share = (mesh.point .^ 2 - a .^ 2) ./ (b .^ 2 - a .^ 2);
    mesh.gradient = 2 * mesh.point ./ (b .^ 2 - a .^ 2);
  end
  if m > 0
    spans(2:3) = {log(b ./ a), 1 ./ a - 1 ./ b};
  end
  split = (b .^ 2 - a .^ 2) / 2 ./ spans{m + 1};
  if mesh.singular
    mesh.area = split ./ mesh.point;
  else
    if m == 0
      mesh.point = split;
      mesh.share = 0.5 * ones(size(a));
    elseif m == 1
      mesh.point = spans{1} ./ spans{2};
      mesh.share = log(mesh.point ./ a) ./ spans{2};
    else
      mesh.point = spans{2} ./ spans{3};
      mesh.share = (1 ./ a - 1 ./ mesh.point) ./ spans{3};
    end
    mesh.area = mesh.point .^ m;
    mesh.gradient = 1 ./ (mesh.area .* spans{m + 1});
  end
  mesh.left = (split - a .^ (m + 1)) / (m + 1);
  mesh.right = (b .^ (m + 1) - split) / (m + 1);
end
