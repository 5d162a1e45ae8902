function part = compat_polar_part(part, polar)
  % Turn the angles and radii of a part into Nelson's coordinates, without what lies outside the limits.
  % Where the radii start at zero, a negative one is reflected through the origin.
  theta = part.x;
  r = part.y;
  if polar.r(1) == 0
    theta = theta + pi * (r < 0);
    r = abs(r);
  end
  radius = polar.r(2) - polar.r(1);
  r = r - polar.r(1);
  if polar.inward
    r = radius - r;
  end
  beside = mod(theta - polar.theta(1) + 1e-9, 2 * pi) > polar.theta(2) - polar.theta(1) + 2e-9;
  beyond = r > radius * (1 + 1e-9);
  switch part.type
    case 'fill'
      r(beyond) = radius;
      r(beside) = 0;
    case 'markers'
      r(beyond | beside | r < 0) = NaN;
    case 'line'
      r(beside) = NaN;
  end
  r(r < 0) = 0;
  z = r .* exp(complex(0, 1) * (polar.zero + polar.turn * theta));
  if strcmp(part.type, 'line') && any(beyond)
    % A segment that crosses the rim ends there.
    k = find(beyond(1:end - 1) ~= beyond(2:end));
    share = (radius - r(k)) ./ (r(k + 1) - r(k));
    crossings = z(k) + share .* (z(k + 1) - z(k));
    z(beyond) = NaN;
    [places, order] = sort([(1:numel(z))'; k + 0.5]);
    z = [z; crossings];
    z = z(order);
  end
  part.x = real(z);
  part.y = imag(z);
end
