function y = compat_bessel(kind, args)
  % Evaluate the Bessel function of a kind, 'j', 'y', 'i', 'k', '1' or '2' (Hankel), for args = {nu, z, scale}.
  % Each kind is a * I(w) + b * K(w) for the order abs(nu), with w = z turned into the right half-plane (DLMF 10.27).
  name = ['bessel', regexprep(kind, '\d', 'h')];
  if numel(args) < 2 || numel(args) > 3 || numel(args) == 3 && ~isequal(args{3}, 0) && ~isequal(args{3}, 1)
    error([name, ':arguments'], [name, ': give the order and the argument, and then 1 for the scaled function.']);
  end
  isScaled = double(numel(args) == 3 && args{3});
  [nu, z, form] = compat_pair(name, args{1}, args{2});
  if ~isreal(nu) || any(abs(nu) > 1e5 & isfinite(nu))
    error([name, ':order'], [name, ': the order must be real, and at most 1e5 in size.']);
  end
  y = NaN(size(z));
  regular = isfinite(nu) & isfinite(z) & z ~= 0;
  below = regular & imag(z) < 0;
  above = regular & ~below;
  if any(above)
    y(find(above)) = compat_bessel_upper(kind, nu(above), z(above), isScaled);
  end
  if any(below)
    mirrored = 'jyik21';
    y(find(below)) = conj(compat_bessel_upper(mirrored('jyik12' == kind), nu(below), conj(z(below)), isScaled));
  end
  if ~all(regular)
    origin = z == 0 & isfinite(nu);
    y(find(origin)) = compat_bessel_origin(kind, nu(origin));
    y(z == Inf & isfinite(nu)) = 0;
    if kind == 'i' && ~isScaled
      y(z == Inf & isfinite(nu)) = Inf;
    end
  end
  y = cast(reshape(y, form.size), form.class);
end

function y = compat_bessel_origin(kind, nu)
  % The limit along the positive axis.
  turn = compat_bessel_turn(-min(nu, 0));
  switch kind
    case {'j', 'i'}
      y = double(nu == 0);
      y(imag(turn) ~= 0) = Inf * imag(turn(imag(turn) ~= 0));
    case 'y'
      y = -Inf * real(turn);
      y(real(turn) == 0) = 0;
    case 'k'
      y = Inf(size(nu));
    otherwise
      y = NaN(size(nu));
  end
end

function turn = compat_bessel_turn(x)
  % exp(i * pi * x), exact where x is a multiple of a half.
  quarters = round(2 * x);
  units = [1; 1i; -1; -1i];
  turn = reshape(units(mod(quarters, 4) + 1), size(x)) .* exp(1i * pi * (x - quarters / 2));
end

function y = compat_bessel_upper(kind, nu, z, isScaled)
  order = abs(nu);
  reflection = compat_bessel_turn(order .* (nu < 0));
  isReal = imag(z) == 0 & (real(z) > 0 | any(kind == 'ji') & nu == round(nu)) & any(kind == 'jyik');
  if any(kind == 'ik')
    left = real(z) < 0;
    w = z .* (1 - 2 * left);
    turn = compat_bessel_turn(order .* left);
    a = -1i * pi * left;
    b = conj(turn);
    shift = z;
    if kind == 'i'
      a = turn + 2 / pi * imag(reflection) .* a;
      b = 2 / pi * imag(reflection) .* b;
      shift = -real(w);
    end
  else
    % With J = turn * I and H1 = hankel * K, a function of order nu is ofJ * J + ofH * H1.
    w = -1i * z;
    turn = compat_bessel_turn(order / 2);
    shift = -imag(z);
    switch kind
      case 'j'
        ofJ = conj(reflection);
        ofH = 1i * imag(reflection);
      case 'y'
        ofJ = 1i * conj(reflection);
        ofH = -1i * real(reflection);
      case '1'
        ofJ = 0;
        ofH = reflection;
        shift = w;
      case '2'
        ofJ = 2 * conj(reflection);
        ofH = -conj(reflection);
        shift = -w;
    end
    a = ofJ .* turn;
    b = ofH .* conj(turn) * (-2i / pi);
  end
  [I, K, powerI, powerK] = compat_bessel_ik(order, w, a ~= 0, b ~= 0);
  shift = shift * isScaled;
  y = compat_bessel_grow(a .* I, w + shift, powerI, isReal) + compat_bessel_grow(b .* K, shift - w, powerK, isReal);
end

function y = compat_bessel_grow(value, exponent, power, isReal)
  % value * exp(exponent) * 2 ^ power, in which the last two may overflow separately.
  value = value .* exp(1i * imag(exponent));
  exponent = real(exponent);
  twos = round(exponent / log(2));
  % log(2) is split so that the product with its first part is exact.
  value = value .* exp((exponent - twos * 0.693147180369123816490) - twos * 1.90821492927058770002e-10);
  value(find(abs(exponent) > 1e15)) = sign(real(value(abs(exponent) > 1e15)));
  half = 2 .^ (min(max(power + twos, -2046), 2046) / 2);
  y = real(value) .* half .* half;
  if ~all(isReal)
    y = complex(y, (imag(value) .* ~isReal) .* half .* half);
  end
end
