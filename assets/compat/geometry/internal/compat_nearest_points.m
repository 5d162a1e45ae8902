function index = compat_nearest_points(z, queries)
  % Return the index of the point of z that is nearest to each query. Points are complex, in columns.
  index = ones(size(queries));
  least = Inf(size(queries));
  x = real(queries);
  y = imag(queries);
  for k = 1:numel(z)
    dx = x - real(z(k));
    dy = y - imag(z(k));
    distance = dx .* dx + dy .* dy;
    nearer = distance < least;
    index(nearer) = k;
    least(nearer) = distance(nearer);
  end
end
