function options = odeset(varargin)
  % Make or change the options of an ODE solver.
  % options = odeset('Name', value, ...), odeset(old, 'Name', value, ...), odeset(old, new)
  %   RelTol (1e-3), AbsTol (1e-6; one, or one a component), NormControl   error control
  %   InitialStep, MaxStep (a tenth of the span), MinStep                  step sizes
  %   Refine, OutputFcn, OutputSel, Stats                                  output
  %   Events        [value, isterminal, direction] = events(t, y)
  %   NonNegative   the components that must not fall below zero
  %   Mass          a matrix or a function; Jacobian: a matrix or J(t, y); MaxOrder, BDF: for ode15s
  % JPattern, JConstant, Vectorized, MvPattern, MassSingular, MStateDependence and InitialSlope are only hints.
  % Example:
  %   options = odeset('RelTol', 1e-8, 'AbsTol', 1e-10);
  names = {'AbsTol'; 'BDF'; 'Events'; 'InitialStep'; 'Jacobian'; 'JConstant'; 'JPattern'; 'Mass'; 'MassSingular'; ...
    'MaxOrder'; 'MaxStep'; 'MinStep'; 'NonNegative'; 'NormControl'; 'OutputFcn'; 'OutputSel'; 'Refine'; 'RelTol'; ...
    'Stats'; 'Vectorized'; 'MStateDependence'; 'MvPattern'; 'InitialSlope'};
  options = compat_set_options('odeset', cell2struct(cell(size(names)), names, 1), varargin);
end
