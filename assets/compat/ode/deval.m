function varargout = deval(sol, t, components)
  % Evaluate the solution that an ODE solver returned, at any times within its span.
  % y = deval(sol, t), deval(t, sol), deval(sol, t, components); [y, yp] = deval(...) also gives the derivative.
  % y has a column for each time.
  % Example:
  %   y = deval(ode45(@(s, u) -u, [0, 2], 1), [0.5, 1]);
  narginchk(2, 3);
  if isstruct(t)
    [sol, t] = deal(t, sol);
  end
  if ~isstruct(sol) || ~isfield(sol, 'idata') || ~isfield(sol.idata, 'pieces')
    error('deval:solution', 'deval: the solution must be the struct from sol = ode45(...) or another solver.');
  end
  t = reshape(double(t), 1, []);
  if ~all(t >= min(sol.x) & t <= max(sol.x)) || numel(sol.x) < 2
    error('deval:span', sprintf('deval: the times must lie in the span of the solution, %g to %g.', sol.x([1, end])));
  end
  direction = sign(sol.x(end) - sol.x(1));
  [step, order] = sort(compat_interval(direction * sol.x, direction * t));
  y = zeros(size(sol.y, 1), numel(t));
  slope = y;
  first = 1;
  for last = reshape(find(step ~= [step(2:end); 0]), 1, [])
    at = reshape(order(first:last), 1, []);
    piece = sol.idata.pieces{step(last)};
    h = sol.idata.steps(step(last));
    fraction = (t(at) - sol.x(step(last))) / h;
    y(:, at) = compat_ode_value(piece, fraction, sol.idata.nonnegative);
    if nargout > 1
      slope(:, at) = compat_ode_value(piece(:, 2:end) * diag(1:size(piece, 2) - 1) / h, fraction, []);
    end
    first = last + 1;
  end
  if nargin > 2
    y = y(components, :);
    slope = slope(components, :);
  end
  varargout = {y, slope};
end
