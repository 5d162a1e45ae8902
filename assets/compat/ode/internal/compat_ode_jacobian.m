function [J, evaluations] = compat_ode_jacobian(problem, t, y, value)
  % Return df/dy, from the options or by forward differences from value = f(t, y), which may be left empty.
  J = problem.Jacobian;
  n = numel(y);
  evaluations = 0;
  if ~isnumeric(J)
    J = full(J(t, y));
  elseif isempty(J)
    f = problem.f;
    evaluations = n + isempty(value);
    if isempty(value)
      value = f(t, y);
    end
    % AbsTol tells the scale of a component that is near zero.
    least = min(problem.threshold, 1);
    least(least < 1e-100) = 1e-6;
    steps = sqrt(eps) * max(abs(y), least);
    J = zeros(n, n);
    for k = 1:n
      moved = y;
      moved(k) = y(k) + steps(k);
      J(:, k) = (f(t, moved) - value) / (moved(k) - y(k));
    end
  end
  if size(J, 1) ~= n || size(J, 2) ~= n
    error([problem.name, ':Jacobian'], sprintf('%s: the Jacobian must be %d by %d.', problem.name, n, n));
  end
end
