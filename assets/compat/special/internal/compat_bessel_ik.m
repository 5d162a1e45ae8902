function [I, K, powerI, powerK] = compat_bessel_ik(nu, w, needsI, needsK)
  % Return the modified Bessel functions for columns nu >= 0 and w with real(w) >= 0, where they are needed.
  % The true values are I * exp(w) * 2 ^ powerI and K * exp(-w) * 2 ^ powerK, so that nothing overflows on the way.
  I = zeros(size(w));
  K = I;
  next = I;
  powerI = I;
  powerK = I;
  radius = abs(w);
  near = needsI & radius <= 2;
  far = needsI & radius >= 25 & nu < radius & nu .^ 2 .* real(w) <= 2 * radius .^ 2;
  between = needsI & ~near & ~far;
  at = needsK | far | between;
  if any(at)
    [value, higher, power] = compat_bessel_ik_k(nu(at), w(at), sqrt(2 * w(at)));
    K(at) = value;
    next(at) = higher;
    powerK(at) = power;
  end
  if any(near)
    [value, power] = compat_bessel_ik_series(nu(near), w(near));
    I(near) = value;
    powerI(near) = power;
  end
  if any(between)
    % The Wronskian of I and K is 1 / w.
    ratio = compat_bessel_ik_ratio(nu(between), w(between));
    I(between) = 1 ./ (w(between) .* (next(between) + ratio .* K(between)));
    powerI(between) = -powerK(between);
  end
  if any(far)
    % I follows from K on both sides of the origin (DLMF 10.34.3). On the imaginary axis those are conjugates.
    v = w(far);
    side = 1i * (1 - 2 * (imag(v) < 0));
    opposite = conj(K(far));
    power = powerK(far);
    if any(real(v) ~= 0)
      [opposite, ~, power] = compat_bessel_ik_k(nu(far), -v, -side .* sqrt(2 * v));
    end
    mirror = exp(side * pi .* mod(nu(far), 2)) .* exp(-2 * v) .* K(far) .* 2 .^ (powerK(far) - power);
    I(far) = (opposite - mirror) ./ (side * pi);
    powerI(far) = power;
  end
end

function [K, next, power] = compat_bessel_ik_k(nu, w, root)
  % Return K of the orders nu and nu + 1, by recurrence from two orders in [-1, 1]. root is the branch of sqrt(2 * w).
  whole = floor(nu);
  fraction = nu - whole;
  previous = zeros(size(w));
  K = previous;
  for first = 1:4000:numel(w)
    part = first:min(first + 3999, numel(w));
    [lower, value] = compat_bessel_ik_integral(fraction(part), root(part));
    previous(part) = lower;
    K(part) = value;
  end
  power = zeros(size(w));
  for k = 0:max(whole)
    rising = whole > k;
    twos = round(log2(abs(K)));
    power = power + twos;
    K = K .* 2 .^ -twos;
    previous = previous .* 2 .^ -twos;
    next = previous + 2 * (fraction + min(k, whole)) ./ w .* K;
    previous(rising) = K(rising);
    K(rising) = next(rising);
  end
end

function [previous, K] = compat_bessel_ik_integral(nu, root)
  % exp(w) * K is the integral over the real line of exp(-s ^ 2) * cosh(2 * nu * asinh(q)) / (root * sqrt(1 + q ^ 2)),
  % with q = s / root. After s = c * sinh(u), the trapezoidal rule is exact to rounding with a step of 0.1.
  c = min(abs(root(:)) / sqrt(2), 2);
  u = 0:0.1:log(13.5 / min(c));
  across = ones(size(u));
  s = min(c * sinh(u), 6.9);
  q = s ./ (root(:) * across);
  radical = sqrt(1 + q .* q);
  radical(find(abs(q) > 1e150)) = q(abs(q) > 1e150);
  weights = exp(-s .* s) .* (s < 6.9) .* (c * cosh(u)) ./ radical;
  twice = 2 * log(q + radical);
  rule = [0.1; 0.2 * ones(numel(u) - 1, 1)];
  previous = (weights .* cosh(((1 - nu(:)) * across) .* twice)) * rule ./ root(:);
  K = (weights .* cosh((nu(:) * across) .* twice)) * rule ./ root(:);
end

function [I, power] = compat_bessel_ik_series(nu, w)
  quarter = w .* w / 4;
  I = ones(size(w));
  for k = 12:-1:1
    I = 1 + I .* quarter ./ (k * (k + nu));
  end
  % The leading term directly where it is within range, and otherwise by its logarithm.
  leading = (abs(w) / 2) .^ nu ./ gamma(nu + 1);
  power = zeros(size(w));
  tiny = ~(leading > 1e-290);
  logarithm = (nu .* log(abs(w) / 2) - gammaln(nu + 1)) / log(2);
  power(tiny) = round(logarithm(tiny));
  leading(tiny) = 2 .^ (logarithm(tiny) - power(tiny));
  I = I .* leading .* exp(1i * nu .* atan2(imag(w), real(w))) .* exp(-w);
end

function ratio = compat_bessel_ik_ratio(nu, w)
  % I(nu + 1) / I(nu), from its continued fraction. Running the recurrence forwards tells how many terms it needs.
  older = zeros(size(w));
  growth = ones(size(w));
  terms = 0;
  order = nu;
  twice = 2 ./ w;
  while ~isempty(growth)
    for k = terms + (1:4)
      newer = older + (order + k) .* twice .* growth;
      older = growth;
      growth = newer;
    end
    terms = terms + 4;
    open = abs(growth) < 1e9;
    older = older(open);
    growth = growth(open);
    order = order(open);
    twice = twice(open);
  end
  ratio = zeros(size(w));
  for k = terms:-1:1
    ratio = w ./ (2 * (nu + k) + w .* ratio);
  end
end
