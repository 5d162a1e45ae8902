function varargout = pdepe(m, equation, initial, boundary, x, t, varargin)
  % Solve parabolic and elliptic equations c u_t = x ^ -m (x ^ m f)_x + s, in one dimension of space.
  % sol = pdepe(m, equation, initial, boundary, x, t), pdepe(..., options); m is 0 (slab), 1 (cylinder) or 2 (sphere).
  %   [c, f, s] = equation(x, t, u, dudx); u0 = initial(x); [pl, ql, pr, qr] = boundary(xl, ul, xr, ur, t)
  % The conditions are p + q f = 0. sol(i, j, k) is component k at t(i) and x(j).
  % The options are RelTol, AbsTol, NormControl, InitialStep and MaxStep of odeset. Events are not supported.
  % Method: the discretization of Skeel and Berzins (1990), integrated by ode15s. Only the error in time is controlled.
  % Example:
  %   x = linspace(0, 1, 11);
  %   u = pdepe(0, @(a, b, v, dv) deal(1, dv, 0), @(a) sin(pi * a), @(a, l, b, r, s) deal(l, 0, r, 0), x, 0:0.1:0.2);
  given = compat_defaults_for({[]}, varargin);
  options = given{1};
  extra = varargin(2:end);
  options = odeset(options);
  x = reshape(x, 1, []);
  if ~isscalar(m) || ~any(m == 0:2) || m > 0 && x(1) < 0
    error('pdepe:symmetry', 'pdepe: m must be 0, 1 or 2, and x must not be negative unless m is 0.');
  elseif numel(x) < 3 || numel(t) < 3 || ~all(diff(x) > 0) || ~all(diff(t) > 0)
    error('pdepe:mesh', 'pdepe: x and t must each hold three or more values that strictly rise.');
  elseif ~isempty(options.Events) || nargout > 1
    error('pdepe:events', 'pdepe: Events and their outputs are not supported.');
  end
  problem = compat_pde_mesh(m, x);
  problem.equation = compat_callable('pdepe', equation, extra);
  problem.boundary = compat_callable('pdepe', boundary, extra);
  start = bvpinit(x, compat_callable('pdepe', initial, extra));
  problem.n = size(start.y, 1);
  problem.moving = [];
  [~, problem.moving] = compat_pde_slope(problem, t(1), start.y(:));
  if ~any(problem.moving)
    error('pdepe:elliptic', 'pdepe: c must differ from zero in at least one equation.');
  end
  if numel(options.AbsTol) == problem.n && problem.n > 1
    options.AbsTol = repmat(options.AbsTol(:), numel(x), 1);
  end
  options.Mass = diag(double(problem.moving));
  options.Jacobian = @(time, state) compat_pde_jacobian(problem, time, state);
  [times, u] = ode15s(@(time, state) compat_pde_slope(problem, time, state), t, start.y(:), options);
  varargout = {permute(reshape(u, numel(times), problem.n, numel(x)), [1, 3, 2])};
end
