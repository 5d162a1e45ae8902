function [problem, x, y] = compat_bvp_problem(f, conditions, guess, options, extra)
  % Check the arguments of bvp4c. Unknown parameters become further components of y, with no slope.
  if ~isstruct(guess) || ~isfield(guess, 'x') || ~isfield(guess, 'y')
    error('bvp4c:guess', 'bvp4c: the guess must come from bvpinit, or be an earlier solution.');
  end
  x = reshape(guess.x, 1, []);
  y = guess.y;
  if ~(all(diff(x) > 0) || all(diff(x) < 0))
    error('bvp4c:mesh', 'bvp4c: the mesh must strictly rise or fall. Conditions at inner points are not supported.');
  end
  n = size(y, 1);
  options = bvpset(struct('RelTol', 1e-3, 'AbsTol', 1e-6, 'NMax', floor(10000 / n)), options);
  f = compat_callable('bvp4c', f, extra);
  conditions = compat_callable('bvp4c', conditions, extra);
  problem = struct('n', n, 'f', f, 'conditions', conditions, 'relTol', max(options.RelTol, 100 * eps), ...
    'most', options.NMax, 'singular', options.SingularTerm, 'stats', compat_is_on(options.Stats));
  if isfield(guess, 'parameters') && ~isempty(guess.parameters)
    y = [y; guess.parameters(:) * ones(size(x))];
    own = 1:n;
    rest = n + 1:size(y, 1);
    problem.f = @(point, state) f(point, state(own, 1), state(rest, 1));
    problem.conditions = @(left, right) conditions(left(own, 1), right(own, 1), left(rest, 1));
  end
  problem.threshold = [options.AbsTol(:) .* ones(n, 1); min(options.AbsTol) * ones(size(y, 1) - n, 1)] / problem.relTol;
  f = problem.f;
  conditions = problem.conditions;
  counts = [numel(f(x(1), y(:, 1))), numel(conditions(y(:, 1), y(:, end)))];
  if any(counts ~= [n, size(y, 1)])
    error('bvp4c:size', sprintf('bvp4c: f and the conditions must return %d and %d values, not %d and %d.', ...
      n, size(y, 1), counts));
  end
end
