function varargout = ode15s(varargin)
  % Solve stiff differential equations M y' = f(t, y) by a multistep method of variable order.
  % [t, y] = ode15s(f, tspan, y0, options), [t, y, te, ye, ie] = ode15s(...), sol = ode15s(...): as for ode45.
  % A constant Mass may be singular, for a differential-algebraic system of index 1; y0 is then made consistent.
  % Method: numerical differentiation formulas of orders 1 to 5 (Shampine and Reichelt, 1997). The Jacobian is
  % dense, and comes from differences unless the options give it.
  % Example:
  %   [t, y] = ode15s(@(s, u) [u(2); 1000 * (1 - u(1) ^ 2) * u(2) - u(1)], [0, 1000], [2; 0]);
  varargout = compat_ode_solve('ode15s', nargout, varargin);
end
