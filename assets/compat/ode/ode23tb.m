function varargout = ode23tb(varargin)
  % Solve stiff differential equations M y' = f(t, y) at crude tolerances.
  % [t, y] = ode23tb(f, tspan, y0, options), [t, y, te, ye, ie] = ode23tb(...), sol = ode23tb(...): as for ode45.
  % Method: a trapezoidal stage and a backward differentiation stage (TR-BDF2 of Hosea and Shampine, 1996).
  % Example:
  %   [t, y] = ode23tb(@(s, u) -1000 * (u - cos(s)), [0, 1], 0);
  varargout = compat_ode_solve('ode23tb', nargout, varargin);
end
