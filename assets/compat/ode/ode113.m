function varargout = ode113(varargin)
  % Solve nonstiff differential equations y' = f(t, y) by an Adams method of variable order.
  % [t, y] = ode113(f, tspan, y0, options), [t, y, te, ye, ie] = ode113(...), sol = ode113(...): as for ode45.
  % Method: Adams-Bashforth-Moulton (PECE) in divided differences, of orders 1 to 12, with local extrapolation.
  % It takes the order that allows the longest step, so its steps are not those of MATLAB's ode113.
  % Example:
  %   [t, y] = ode113(@(s, u) [u(2); -u(1)], [0, 10], [1; 0], odeset('RelTol', 1e-10, 'AbsTol', 1e-12));
  varargout = compat_ode_solve('ode113', nargout, varargin);
end
