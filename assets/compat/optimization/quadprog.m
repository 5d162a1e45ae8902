function varargout = quadprog(varargin)
  % Solve a convex quadratic program: minimise x' * H * x / 2 + f' * x under linear constraints, given as for linprog.
  % x = quadprog(H, f), quadprog(H, f, A, b, Aeq, beq, lb, ub, x0, options), quadprog(problem). x0 is not needed.
  % [x, fval, exitflag, output, lambda] = quadprog(...). exitflag is as for linprog, or -6 if H is not convex.
  % Method: Goldfarb and Idnani's, with proximal steps where H is singular.
  % Example:
  %   x = quadprog([1, -1; -1, 2], [-2; -6], [1, 1; -1, 2; 2, 1], [2; 2; 3]);
  args = compat_optim_arguments('quadprog', varargin, ...
    {'H', 'f', 'Aineq', 'bineq', 'Aeq', 'beq', 'lb', 'ub', 'x0', 'options'}, 1);
  H = full(double(args{1}));
  n = size(H, 1);
  f = reshape(full(double(args{2})), [], 1);
  if isempty(f)
    f = zeros(n, 1);
  end
  if ~isequal([size(H), numel(f)], [n, n, n]) || ~isreal([H, f]) || ~all(isfinite([H(:); f]))
    error('quadprog:objective', ...
      'quadprog: H must be square, with a row for each value of f, and both real and finite.');
  end
  H = (H + H') / 2;
  set = compat_constraints('quadprog', n, args(3:8));
  [~, settings] = compat_optim_problem('quadprog', [], args(end), 2000);
  % Units must not decide what counts as singular.
  units = sqrt(abs(diag(H)));
  units(units == 0) = max([units; double(~any(units))]);
  curvatures = real(eig(H ./ (units * units')));
  [x, u, flag, turns] = deal(zeros(n, 1), [], -6, 0);
  if min(curvatures) > 1e-10
    [x, u, flag, turns] = compat_convex_qp(H, f, set.C, set.d, set.kind == 1);
  elseif min(curvatures) > -1e-10
    [x, u, flag, turns] = quadprog_singular(H, f, set, units, settings.MaxIter);
  end
  varargout = compat_program_finish(settings, set, x, x' * H * x / 2 + f' * x, u, flag, turns, 'active-set');
end

function [x, u, flag, turn] = quadprog_singular(H, f, set, units, limit)
  n = numel(f);
  % It is unbounded if a direction with no curvature stays feasible and goes down.
  rays = compat_constraints('quadprog', n, {set.C, 0 * set.d, [H; set.C(set.kind == 1, :)], ...
    zeros(n + set.counts(1), 1), -1 ./ units, 1 ./ units});
  [ray, ~, ~, ~] = compat_simplex(f, rays, 100 * numel(rays.d));
  x = zeros(n, 1);
  pull = 1e-5 * units .* units;
  for turn = 1:limit
    before = x;
    [x, u, flag, ~] = compat_convex_qp(H + diag(pull), f - pull .* x, set.C, set.d, set.kind == 1);
    if flag == 1 && f' * ray < -1e-9 * abs(f)' * (1 ./ units)
      flag = -3;
    end
    if flag ~= 1 || norm(units .* (x - before)) <= 1e-9 * (norm(units .* x) + norm(f ./ units))
      return
    end
  end
  flag = 0;
end
