function varargout = ode23(varargin)
  % Solve nonstiff differential equations y' = f(t, y) by an adaptive Runge-Kutta method of order 3.
  % [t, y] = ode23(f, tspan, y0, options), [t, y, te, ye, ie] = ode23(...), sol = ode23(...): as for ode45.
  % Method: the Bogacki-Shampine 3(2) pair, with a cubic interpolant.
  % Example:
  %   [t, y] = ode23(@(s, u) -2 * u, [0, 1], 1);
  varargout = compat_ode_solve('ode23', nargout, varargin);
end
