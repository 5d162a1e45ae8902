function varargout = fminunc(varargin)
  % Find a local minimum of a smooth function of several variables.
  % x = fminunc(f, x0), fminunc(f, x0, options), fminunc(f, x0, options, p1, ...), fminunc(problem)
  % [x, fval, exitflag, output, grad, hessian] = fminunc(...). exitflag: 1 the gradient is small; 2 the step is small;
  % 5 no lower point along the search direction; 0 at a limit; -1 stopped by the output function; -3 unbounded.
  % Method: BFGS with a line search, whatever Algorithm says. The Hessian is from finite differences.
  % Example:
  %   x = fminunc(@(p) 3 * p(1) ^ 2 + 2 * p(1) * p(2) + p(2) ^ 2 - 4 * p(1) + 5 * p(2), [1, 1]);
  args = compat_optim_arguments('fminunc', varargin, {'objective', 'x0', 'options'}, 2);
  n = numel(args{2});
  [fun, settings] = compat_optim_problem('fminunc', args{1}, args(3:end), 200 * (n + 1));
  x = reshape(double(args{2}), [], 1);
  settings.shape = size(args{2});
  settings.start = x;
  [value, slope] = compat_optim_value(fun, settings, x);
  if ~isscalar(value) || ~isfinite(value) || ~isreal(value)
    error('fminunc:start', 'fminunc: the function must return one finite real number at the starting point.');
  end
  [slope, evaluations] = fminunc_gradient(fun, settings, x, value, slope);
  evaluations = evaluations + 1;
  firstSlope = norm(slope, Inf);
  inverse = eye(n) / max(firstSlope, realmin);
  step = Inf;
  iteration = 0;
  while true
    flag = compat_optim_halt(settings, reshape(x, settings.shape), value, iteration, evaluations);
    direction = -inverse * slope;
    extent = 1 + abs(x);
    % A steep start must not pass for convergence, so the step that remains has to be short as well.
    if norm(slope, Inf) <= settings.OptimalityTolerance * (1 + firstSlope) && ...
        norm(direction ./ extent, Inf) <= 10 * settings.TolX
      flag = 1;
    elseif norm((abs(step) + abs(direction)) ./ extent, Inf) <= settings.TolX
      flag = 2;
    elseif value < settings.ObjectiveLimit
      flag = -3;
    end
    if ~isempty(flag)
      break
    end
    [step, value, newSlope, count] = fminunc_search(fun, settings, x, value, slope, direction);
    evaluations = evaluations + count;
    if ~any(step)
      flag = 5 - 4 * (norm(slope, Inf) <= settings.OptimalityTolerance * (1 + firstSlope));
      break
    end
    change = newSlope - slope;
    curvature = step' * change;
    if curvature > eps * norm(step) * norm(change)
      if iteration == 0
        inverse = eye(n) * (step' * step) / curvature;
      end
      mapped = inverse * change;
      inverse = inverse + ((1 + change' * mapped / curvature) * (step * step') - mapped * step' - step * mapped') / curvature;
    end
    x = x + step;
    slope = newSlope;
    iteration = iteration + 1;
  end
  hessian = [];
  if nargout > 5
    hessian = fminunc_hessian(fun, settings, x);
  end
  x = reshape(x, settings.shape);
  message = 'Local minimum found: the gradient is below the tolerance.';
  if flag == -3
    message = 'The problem appears to be unbounded: the function fell below ObjectiveLimit.';
  elseif flag > 1
    message = sprintf('Local minimum possible: no further progress, with a gradient of %g.', norm(slope, Inf));
  end
  output = compat_optim_finish(settings, flag, message, x, value, iteration, evaluations, 'quasi-newton');
  output.firstorderopt = norm(slope, Inf);
  output.stepsize = norm(step);
  varargout = {x, value, flag, output, slope, hessian};
end

function [slope, evaluations] = fminunc_gradient(fun, settings, x, value, slope)
  evaluations = 0;
  if ~settings.hasDerivative
    [slope, evaluations] = compat_optim_differences(fun, settings, x, value, Inf(size(x)) * [-1, 1]);
  elseif numel(slope) ~= numel(x)
    error('fminunc:gradient', 'fminunc: the gradient must have a value for each variable.');
  end
  slope = slope(:);
end

function [step, value, slope, evaluations] = fminunc_search(fun, settings, x, value, slope, direction)
  % Look along direction for a point that meets the weak Wolfe conditions. A zero step says that none is lower.
  first = value;
  descent = slope' * direction;
  step = 0 * x;
  evaluations = 0;
  low = 0;
  high = Inf;
  reach = 1;
  for turn = 1:60
    [height, derivative] = compat_optim_value(fun, settings, x + reach * direction);
    if isnan(height) || ~isreal(height)
      height = Inf;
    end
    evaluations = evaluations + 1;
    if height < value && height <= first + 1e-4 * reach * descent
      step = reach * direction;
      value = height;
      [slope, count] = fminunc_gradient(fun, settings, x + step, value, derivative);
      evaluations = evaluations + count;
      if slope' * direction >= 0.9 * descent || high < Inf || value < settings.ObjectiveLimit
        return
      end
      low = reach;
      reach = 4 * reach;
    else
      high = reach;
      width = high - low;
      if norm(width * direction ./ (1 + abs(x)), Inf) < 1e-3 * settings.TolX + eps
        return
      end
      % The least point of the parabola through what is known, kept away from both ends.
      fall = -width * (slope' * direction);
      reach = low + width * min(max(fall / (2 * (height - value + fall)), 0.1), 0.5);
    end
  end
end

function hessian = fminunc_hessian(fun, settings, x)
  n = numel(x);
  settings.FinDiffType = 'central';
  steps = diag(eps ^ (1 / 4) * max(abs(x), min(abs(settings.start), 1) + (settings.start == 0)));
  hessian = zeros(n, n);
  for k = 1:n
    for side = [-1, 1]
      point = x + side * steps(:, k);
      [value, slope] = compat_optim_value(fun, settings, point);
      hessian(:, k) = hessian(:, k) + side * fminunc_gradient(fun, settings, point, value, slope) / (2 * steps(k, k));
    end
  end
  hessian = (hessian + hessian') / 2;
end
