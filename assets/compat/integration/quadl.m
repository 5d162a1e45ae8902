function varargout = quadl(fun, a, b, varargin)
  % Integrate a function of one variable to an absolute tolerance, as quad does.
  % [q, count] = quadl(f, a, b), quadl(f, a, b, tol), quadl(f, a, b, tol, trace, p1, ...); tol is 1e-6 by default.
  % Method: that of integral, not Lobatto's rule, so count differs from MATLAB's.
  % Example:
  %   q = quadl(@sin, 0, pi, 1e-10);
  [q, evaluations] = compat_quad('quadl', fun, a, b, varargin);
  varargout = {q, evaluations};
end
