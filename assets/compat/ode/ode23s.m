function varargout = ode23s(varargin)
  % Solve stiff differential equations M y' = f(t, y) by a one-step method of order 2.
  % [t, y] = ode23s(f, tspan, y0, options), [t, y, te, ye, ie] = ode23s(...), sol = ode23s(...): as for ode45.
  % Mass must be constant and not singular, and NonNegative is refused: use ode15s for those.
  % Method: the modified Rosenbrock 2(3) pair of Shampine and Reichelt (1997), with a dense Jacobian.
  % Example:
  %   [t, y] = ode23s(@(s, u) -1000 * (u - cos(s)), [0, 1], 0);
  varargout = compat_ode_solve('ode23s', nargout, varargin);
end
