function varargout = ode45(varargin)
  % Solve nonstiff differential equations y' = f(t, y) by an adaptive Runge-Kutta method of order 5.
  % [t, y] = ode45(f, tspan, y0), ode45(f, tspan, y0, options), ode45(f, tspan, y0, options, p1, p2, ...)
  % [t, y, te, ye, ie] = ode45(...) also gives the events, and sol = ode45(...) a struct for deval.
  % With no output it plots. tspan is [t0, tf], or all the times wanted; it may run backwards. See odeset.
  % If the tolerances cannot be met it warns, and returns the solution up to that time.
  % Method: the Dormand-Prince 5(4) pair, with an interpolant of order 4.
  % Example:
  %   [t, y] = ode45(@(s, u) [u(2); -u(1)], [0, 10], [1; 0], odeset('RelTol', 1e-6));
  varargout = compat_ode_solve('ode45', nargout, varargin);
end
