function [state, piece, factor] = compat_ode_rosenbrock(problem, state, h)
  % Try one step of the modified Rosenbrock pair of Shampine and Reichelt (1997). See compat_ode_solve.
  f = problem.f;
  t = state.t;
  y = state.y;
  f0 = state.value;
  if ~state.rejected
    [state.J, evaluations] = compat_ode_jacobian(problem, t, y, f0);
    later = t + sign(h) * min(sqrt(eps) * max(abs(t), abs(t + h)), abs(h));
    state.drift = (f(later, y) - f0) / (later - t);
    state.evaluations = state.evaluations + evaluations + 1;
  end
  M = problem.mass;
  d = 1 / (2 + sqrt(2));
  [inverse, singular] = compat_ode_inverse(M * eye(numel(y)) - h * d * state.J);
  ratio = Inf;
  if ~singular
    k1 = inverse * (f0 + h * d * state.drift);
    f1 = f(t + h / 2, y + h / 2 * k1);
    k2 = inverse * (f1 - M * k1) + k1;
    next = y + h * k2;
    f2 = f(t + h, next);
    k3 = inverse * (f2 - (6 + sqrt(2)) * (M * k2 - f1) - 2 * (M * k1 - f0) + h * d * state.drift);
    state.evaluations = state.evaluations + 2;
    ratio = compat_ode_error(problem, h / 6 * (k1 - 2 * k2 + k3), y, next);
  end
  factor = min(max(0.8 * ratio ^ (-1 / 3), 0.1), 5 - 4 * state.rejected);
  state.rejected = ratio > 1;
  piece = [];
  if ratio <= 1
    piece = [y, h / (1 - 2 * d) * [k1 - 2 * d * k2, k2 - k1]];
    state.y = next;
    state.value = f2;
  end
end
