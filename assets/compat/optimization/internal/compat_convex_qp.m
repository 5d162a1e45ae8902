function [x, u, flag, turns] = compat_convex_qp(H, f, C, d, equal)
  % Minimise x' * H * x / 2 + f' * x for a positive definite H, with C * x <= d; the rows marked in equal are met
  % exactly. u has their multipliers. flag: 1 solved; -2 infeasible; 0 rounding kept it from settling.
  % Method: the dual active-set method of Goldfarb and Idnani (1983), in the variables that make H the identity.
  back = inv(chol(H));
  y = -back' * f;
  u = zeros(size(d));
  [flag, turns] = deal(1, 0);
  if isempty(d)
    x = back * y;
    return
  end
  N = C * back;
  lengths = sqrt(compat_sum_along(N .* N, 2));
  lengths(lengths == 0) = 1;
  N = N ./ repmat(lengths, 1, numel(y));
  d = d ./ lengths;
  active = zeros(0, 1);
  entering = 0;
  reach = norm(y);
  while true
    excess = N * y - d;
    reach = max(reach, norm(y));
    if entering == 0
      wrong = max(excess, -excess .* equal) - 1e-12 * (abs(d) + reach);
      wrong(active) = 0;
      [worst, entering] = max(wrong);
      if worst <= 0
        break
      end
      side = sign(excess(entering));
    end
    turns = turns + 1;
    z = side * N(entering, :)';
    [room, leaving] = deal(Inf, 0);
    if ~isempty(active)
      r = pinv(N(active, :)') * z;
      z = z - N(active, :)' * r;
      rooms = u(active) ./ r;
      rooms(equal(active) | r <= 1e-12) = Inf;
      [room, leaving] = min(rooms);
    end
    needed = Inf;
    if norm(z) > 1e-10
      needed = side * excess(entering) / (z' * z);
    end
    t = min(room, needed);
    if t == Inf || turns > 100 + 20 * (numel(d) + numel(y))
      flag = 0 - 2 * (t == Inf);
      break
    end
    y = y - t * z * (needed < Inf);
    u(entering) = u(entering) + side * t;
    if ~isempty(active)
      u(active) = u(active) - t * r;
    end
    if needed <= room
      active = [active; entering];
      entering = 0;
    else
      u(active(leaving)) = 0;
      active = reshape(active(active ~= active(leaving)), [], 1);
    end
  end
  x = back * y;
  u = u ./ lengths;
end
