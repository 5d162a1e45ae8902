function sol = compat_ode_hermite(solver, x, y, yp)
  % Return a solution for deval that is cubic between the points x, where it has the values y and the slopes yp.
  steps = x(2:end) - x(1:end - 1);
  pieces = cell(1, numel(steps));
  basis = [1, 0, -3, 2; 0, 0, 3, -2; 0, 1, -2, 1; 0, 0, -1, 1];
  for k = 1:numel(steps)
    pieces{k} = [y(:, k:k + 1), steps(k) * yp(:, k:k + 1)] * basis;
  end
  sol = struct('solver', solver, 'x', x, 'y', y, 'yp', yp);
  sol.idata = struct('pieces', {pieces}, 'steps', steps, 'nonnegative', []);
end
