function value = odeget(options, name, fallback)
  % Read one option of an ODE solver.
  % value = odeget(options, name), odeget(options, name, default)
  % Example:
  %   tolerance = odeget(odeset('RelTol', 1e-8), 'RelTol', 1e-3);
  narginchk(2, 3);
  if nargin < 3
    fallback = [];
  end
  value = compat_get_option('odeget', odeset(), options, name, fallback);
end
