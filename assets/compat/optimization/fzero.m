function varargout = fzero(varargin)
  % Find a point where a function of one variable changes sign.
  % x = fzero(f, x0), fzero(f, [a, b]), fzero(f, x0, options), fzero(f, x0, options, p1, ...), fzero(problem)
  % [x, fval, exitflag, output] = fzero(...). exitflag: 1 converged; 0 at a limit; -1 stopped by the output function;
  % -3 NaN or Inf met; -4 a complex value met; -5 a pole, not a zero; -6 no change of sign found (x is then NaN).
  % Method: a widening search on both sides of x0, then Brent's method.
  % Example:
  %   x = fzero(@cos, [0, 2]);
  args = compat_optim_arguments('fzero', varargin, {'objective', 'x0', 'options'}, 2);
  [fun, settings] = compat_optim_problem('fzero', args{1}, args(3:end), Inf);
  ends = reshape(double(args{2}), 1, []);
  if numel(ends) > 2 || ~all(isfinite(ends)) || ~isreal(ends)
    error('fzero:start', 'fzero: x0 must be one finite real number, or two that bracket a zero.');
  end
  values = ends;
  for k = 1:numel(ends)
    values(k) = compat_optim_scalar('fzero', fun, ends(k));
  end
  if ~all(isfinite(values))
    error('fzero:start', 'fzero: the function must be finite and real at the starting points.');
  end
  evaluations = numel(ends);
  flag = 1;
  rounds = 0;
  if isscalar(ends)
    [ends, values, flag, rounds, evaluations] = fzero_bracket(fun, ends, values);
  elseif sign(values(1)) * sign(values(2)) > 0
    error('fzero:ValuesAtEndPtsSameSign', 'fzero: the function values at the interval endpoints must differ in sign.');
  end
  x = NaN;
  value = NaN;
  iterations = 0;
  message = 'No change of sign was found. Try another starting point, or give an interval.';
  if flag == 1
    [x, value, flag, iterations, evaluations] = fzero_brent(fun, settings, ends, values, evaluations);
    message = sprintf('Zero found in the interval [%g, %g].', min(ends), max(ends));
    if flag == -3
      message = 'The function is NaN or complex inside the interval.';
    elseif flag == 1 && abs(value) > max(abs(values))
      flag = -5;
      message = sprintf('The change of sign at %g appears to be a singular point, not a zero.', x);
    end
  end
  output = compat_optim_finish(settings, flag, message, x, value, iterations, evaluations, 'bisection, interpolation');
  output.intervaliterations = rounds;
  varargout = {x, value, flag, output};
end

function [ends, values, flag, rounds, evaluations] = fzero_bracket(fun, start, first)
  % The first pass strides to where the secant points. The second goes slowly, for what the first stepped over.
  ends = [start, start];
  values = [first, first];
  flag = 1;
  rounds = 0;
  evaluations = 1;
  if first == 0
    return
  end
  flag = -6;
  scale = abs(start) + (start == 0);
  for pass = [4, sqrt(2); 1e4 * max(scale, 1), realmax / 4]
    points = [start, start];
    heights = [first, first];
    sides = [1, 2];
    radius = scale / 50;
    while ~isempty(sides) && radius < pass(2)
      rounds = rounds + 1;
      reach = Inf;
      for side = sides
        point = start + (2 * side - 3) * radius;
        height = fun(point);
        evaluations = evaluations + 1;
        if ~isfinite(height) || imag(height) ~= 0
          flag = -3 - (imag(height) ~= 0);
          sides = sides(sides ~= side);
          % A root may lie between the last good point and the end of the function's domain, as for log.
          outside = point;
          for halving = 1:20
            point = (points(side) + outside) / 2;
            height = fun(point);
            evaluations = evaluations + 1;
            if ~isfinite(height) || imag(height) ~= 0
              outside = point;
            elseif sign(height) ~= sign(first)
              ends = [points(side), point];
              values = [heights(side), height];
              flag = 1;
              return
            else
              points(side) = point;
              heights(side) = height;
            end
          end
        elseif sign(height) ~= sign(first)
          ends = [points(side), point];
          values = [heights(side), height];
          flag = 1;
          return
        elseif abs(height) < abs(heights(side))
          reach = min(reach, radius + 1.5 * abs((point - points(side)) * height / (height - heights(side))));
        end
        points(side) = point;
        heights(side) = height;
      end
      if numel(sides) == 2 && abs(heights(sides(2))) < abs(heights(sides(1)))
        sides = sides([2, 1]);
      end
      radius = min(max(reach, sqrt(2) * radius), pass(1) * radius);
    end
  end
end

function [b, fb, flag, iteration, evaluations] = fzero_brent(fun, settings, ends, values, evaluations)
  % b is the best point, c lies across the zero from it, and a is the b before.
  a = ends(1);
  fa = values(1);
  b = ends(2);
  fb = values(2);
  fc = fb;
  iteration = 0;
  while true
    if sign(fb) == sign(fc)
      c = a;
      fc = fa;
      step = b - a;
      older = step;
    end
    if abs(fc) < abs(fb)
      a = b;
      b = c;
      c = a;
      fa = fb;
      fb = fc;
      fc = fa;
    end
    tolerance = 2 * eps * abs(b) + max(settings.TolX * min(abs(ends(2) - ends(1)), 1) / 2, realmin);
    half = (c - b) / 2;
    flag = compat_optim_halt(settings, b, fb, iteration, evaluations);
    if abs(half) <= tolerance || fb == 0
      flag = 1;
    end
    if ~isempty(flag)
      return
    end
    % The secant, with the correction of inverse quadratic interpolation when there are three points.
    trial = -fb * ((b - a) / (fb - fa));
    if a ~= c
      trial = trial + fa * (fb / (fc - fa)) * ((c - b) / (fc - fb) - (b - a) / (fb - fa));
    end
    if abs(older) >= tolerance && abs(fa) > abs(fb) && trial / half >= 0 && ...
        abs(trial) < min(1.5 * abs(half) - tolerance / 2, abs(older) / 2)
      older = step;
      step = trial;
    else
      step = half;
      older = half;
    end
    a = b;
    fa = fb;
    b = b + sign(half) * max(abs(step), tolerance);
    fb = fun(b);
    fb = double(fb);
    iteration = iteration + 1;
    evaluations = evaluations + 1;
    if isnan(fb) || imag(fb) ~= 0
      b = NaN;
      fb = NaN;
      flag = -3;
      return
    end
  end
end
