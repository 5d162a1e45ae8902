function varargout = fminbnd(varargin)
  % Find a local minimum of a function of one variable within an interval.
  % x = fminbnd(f, a, b), fminbnd(f, a, b, options), fminbnd(f, a, b, options, p1, ...), fminbnd(problem)
  % [x, fval, exitflag, output] = fminbnd(...). exitflag: 1 converged; 0 at a limit; -1 stopped by the output
  % function; -2 a > b. TolX is 1e-4 unless optimset changes it.
  % Method: Brent's, which joins golden-section search and parabolic interpolation.
  % Example:
  %   x = fminbnd(@(s) (s - 1) ^ 2, 0, 3);
  args = compat_optim_arguments('fminbnd', varargin, {'objective', 'x1', 'x2', 'options'}, 3);
  [fun, settings] = compat_optim_problem('fminbnd', args{1}, args(4:end), 500);
  a = double(args{2});
  b = double(args{3});
  if ~isscalar(a) || ~isscalar(b) || ~isfinite(a + b)
    error('fminbnd:bounds', 'fminbnd: the bounds must be two finite numbers.');
  end
  algorithm = 'golden section search, parabolic interpolation';
  if a > b
    x = [];
    value = [];
    flag = -2;
    output = compat_optim_finish(settings, flag, 'The lower bound exceeds the upper bound.', x, value, 0, 0, algorithm);
    varargout = {x, value, flag, output};
    return
  end
  golden = (3 - sqrt(5)) / 2;
  x = a + golden * (b - a);
  value = compat_optim_scalar('fminbnd', fun, x);
  % The second best point, and the one that was second best before it.
  others = [x, x];
  heights = [value, value];
  step = 0;
  older = 0;
  iteration = 0;
  while true
    middle = (a + b) / 2;
    tolerance = sqrt(eps) * abs(x) + settings.TolX / 3;
    flag = compat_optim_halt(settings, x, value, iteration, iteration + 1);
    if abs(x - middle) <= 2 * tolerance - (b - a) / 2
      flag = 1;
    end
    if ~isempty(flag)
      break
    end
    terms = (x - others) .* (value - heights([2, 1]));
    trial = -((x - others(1)) * terms(1) - (x - others(2)) * terms(2)) / (2 * (terms(1) - terms(2)));
    if abs(older) > tolerance && abs(trial) < abs(older) / 2 && x + trial > a && x + trial < b
      older = step;
      step = trial;
      if min(x + step - a, b - x - step) < 2 * tolerance
        step = tolerance * (2 * (x <= middle) - 1);
      end
    else
      older = a - x;
      if x < middle
        older = b - x;
      end
      step = golden * older;
    end
    point = x + (2 * (step >= 0) - 1) * max(abs(step), tolerance);
    height = compat_optim_scalar('fminbnd', fun, point);
    iteration = iteration + 1;
    if height <= value
      worse = [x, value];
      x = point;
      value = height;
      point = worse(1);
      height = worse(2);
    end
    if point < x
      a = point;
    else
      b = point;
    end
    if height <= heights(1) || others(1) == x
      others = [point, others(1)];
      heights = [height, heights(1)];
    elseif height <= heights(2) || others(2) == x || others(2) == others(1)
      others(2) = point;
      heights(2) = height;
    end
  end
  if value == Inf
    error('fminbnd:value', 'fminbnd: the function is NaN, Inf or complex at every point tried.');
  end
  message = sprintf('Converged: x is known to within TolX = %g.', settings.TolX);
  output = compat_optim_finish(settings, flag, message, x, value, iteration, iteration + 1, algorithm);
  varargout = {x, value, flag, output};
end
