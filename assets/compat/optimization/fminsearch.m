function varargout = fminsearch(varargin)
  % Find a local minimum of a function of several variables, without derivatives.
  % x = fminsearch(f, x0), fminsearch(f, x0, options), fminsearch(f, x0, options, p1, ...), fminsearch(problem)
  % [x, fval, exitflag, output] = fminsearch(...). exitflag: 1 converged; 0 at a limit; -1 stopped by the output
  % function. TolX and TolFun are 1e-4, and the limits 200 for each variable, unless optimset changes them.
  % Method: the Nelder-Mead simplex, as stated by Lagarias, Reeds, Wright and Wright (1998).
  % Example:
  %   x = fminsearch(@(p) 100 * (p(2) - p(1) ^ 2) ^ 2 + (1 - p(1)) ^ 2, [-1.2, 1]);
  args = compat_optim_arguments('fminsearch', varargin, {'objective', 'x0', 'options'}, 2);
  start = double(args{2});
  shape = size(start);
  n = numel(start);
  [fun, settings] = compat_optim_problem('fminsearch', args{1}, args(3:end), 200 * n);
  simplex = start(:) * ones(1, n + 1) + [zeros(n, 1), diag(0.05 * start(:) + 0.00025 * (start(:) == 0))];
  heights = fminsearch_values(fun, simplex, shape);
  evaluations = n + 1;
  if all(heights == Inf)
    error('fminsearch:value', 'fminsearch: the function is NaN, Inf or complex at and around x0.');
  end
  iteration = 1;
  flag = compat_optim_halt(settings, start, heights(1), 0, 1);
  while true
    [heights, order] = sort(heights);
    simplex = simplex(:, order);
    x = reshape(simplex(:, 1), shape);
    value = heights(1);
    if isempty(flag)
      flag = compat_optim_halt(settings, x, value, iteration, evaluations);
    end
    if heights(n + 1) - value <= max(settings.TolFun, 10 * eps * abs(value)) && ...
        norm(reshape(simplex - x(:) * ones(1, n + 1), [], 1), Inf) <= max(settings.TolX, 10 * eps * norm(x(:), Inf))
      flag = 1;
    end
    if ~isempty(flag)
      break
    end
    iteration = iteration + 1;
    centre = simplex(:, 1:n) * ones(n, 1) / n;
    away = centre - simplex(:, n + 1);
    point = centre + away;
    height = fminsearch_values(fun, point, shape);
    evaluations = evaluations + 1;
    shrink = false;
    if height < value || height >= heights(n)
      % Expand beyond a new best point; contract, outside or inside the simplex, after a poor one.
      reach = 2;
      if height >= value
        reach = (height < heights(n + 1)) - 0.5;
      end
      other = fminsearch_values(fun, centre + reach * away, shape);
      evaluations = evaluations + 1;
      if other < min(height, heights(n + 1)) || reach == 0.5 && other == height
        point = centre + reach * away;
        height = other;
      else
        shrink = reach < 2;
      end
    end
    if shrink
      simplex = (simplex + x(:) * ones(1, n + 1)) / 2;
      heights(2:end) = fminsearch_values(fun, simplex(:, 2:end), shape);
      evaluations = evaluations + n;
    else
      simplex(:, n + 1) = point;
      heights(n + 1) = height;
    end
  end
  message = sprintf('Converged: the simplex is within TolX = %g and TolFun = %g.', settings.TolX, settings.TolFun);
  output = compat_optim_finish(settings, flag, message, x, value, iteration, evaluations, ...
    'Nelder-Mead simplex direct search');
  varargout = {x, value, flag, output};
end

function heights = fminsearch_values(fun, points, shape)
  heights = zeros(1, size(points, 2));
  for k = 1:size(points, 2)
    heights(k) = compat_optim_scalar('fminsearch', fun, reshape(points(:, k), shape));
  end
end
