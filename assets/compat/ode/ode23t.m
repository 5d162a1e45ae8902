function varargout = ode23t(varargin)
  % Solve moderately stiff differential equations M y' = f(t, y) without numerical damping.
  % [t, y] = ode23t(f, tspan, y0, options), [t, y, te, ye, ie] = ode23t(...), sol = ode23t(...): as for ode45.
  % A singular Mass is refused: use ode15s for that.
  % Method: two half steps of the trapezoidal rule (TRX2 of Hosea and Shampine, 1996), with a dense Jacobian.
  % Example:
  %   [t, y] = ode23t(@(s, u) -1000 * (u - cos(s)), [0, 1], 0);
  varargout = compat_ode_solve('ode23t', nargout, varargin);
end
