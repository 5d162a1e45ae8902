function varargout = quad(fun, a, b, varargin)
  % Integrate a function of one variable to an absolute tolerance.
  % [q, count] = quad(f, a, b), quad(f, a, b, tol), quad(f, a, b, tol, trace, p1, ...); tol is 1e-6 by default.
  % Method: that of integral, not Simpson's rule, so count differs from MATLAB's.
  % Example:
  %   q = quad(@sin, 0, pi);
  [q, evaluations] = compat_quad('quad', fun, a, b, varargin);
  varargout = {q, evaluations};
end
