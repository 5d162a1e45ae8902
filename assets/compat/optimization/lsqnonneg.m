function varargout = lsqnonneg(varargin)
  % Minimise norm(C * x - d) with no element of x below zero.
  % x = lsqnonneg(C, d), lsqnonneg(C, d, options), lsqnonneg(problem)
  % [x, resnorm, residual, exitflag, output, lambda] = lsqnonneg(...). exitflag: 1 converged; 0 at the limit.
  % Method: the active-set method of Lawson and Hanson.
  % Example:
  %   x = lsqnonneg([1, 2; 3, 4; 5, 7], [1; 1; 1]);
  args = compat_optim_arguments('lsqnonneg', varargin, {'C', 'd', 'options'}, 2);
  C = full(double(args{1}));
  d = full(double(args{2}));
  n = size(C, 2);
  [~, settings] = compat_optim_problem('lsqnonneg', [], args(3), 10 * n);
  if ~isreal(C) || ~isreal(d) || ~isequal(size(d), [size(C, 1), 1]) || ~all(isfinite([C(:); d]))
    error('lsqnonneg:arguments', 'lsqnonneg: C and d must be real and finite, and d a column with a row for each of C.');
  end
  tolerance = settings.TolX;
  if isempty(tolerance)
    tolerance = 10 * eps * max(size(C)) * (abs(C)' * abs(d));
  end
  x = zeros(n, 1);
  positive = false(n, 1);
  lambda = C' * d;
  iteration = 0;
  while any(~positive & lambda > tolerance) && iteration < settings.MaxIter
    [~, entering] = max(lambda .* (~positive & lambda > tolerance));
    positive(entering) = true;
    while any(positive)
      iteration = iteration + 1;
      target = zeros(n, 1);
      target(positive) = (+C(:, positive)) \ (+d);
      blocked = find(positive & target <= 0);
      if isempty(blocked)
        x = target;
        break
      end
      [share, first] = min(x(blocked) ./ max(x(blocked) - target(blocked), realmin));
      x = x + share * (target - x);
      x(blocked(first)) = 0;
      positive = x > 0;
      x(~positive) = 0;
    end
    lambda = C' * (d - C * x);
  end
  flag = double(~any(~positive & lambda > tolerance));
  residual = d - C * x;
  resnorm = residual' * residual;
  output = compat_optim_finish(settings, flag, 'Optimization terminated.', x, resnorm, iteration, 0, 'active-set');
  output = rmfield(output, 'funcCount');
  varargout = {x, resnorm, residual, flag, output, lambda};
end
