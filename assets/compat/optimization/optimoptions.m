function options = optimoptions(solver, varargin)
  % Make or change the options of a solver such as fsolve, fmincon or lsqcurvefit.
  % options = optimoptions(solver, 'Name', value, ...), optimoptions(old, 'Name', value, ...)
  %   StepTolerance, FunctionTolerance, OptimalityTolerance, MaxIterations, MaxFunctionEvaluations,
  %   SpecifyObjectiveGradient, FiniteDifferenceType, FiniteDifferenceStepSize, and the names of optimset
  % The result is a struct, in which an empty field stands for the solver's default.
  % Example:
  %   options = optimoptions('fsolve', 'Display', 'off', 'FunctionTolerance', 1e-10);
  if isstruct(solver)
    varargin = [{solver}, varargin];
  else
    compat_optim_solver('optimoptions', solver);
  end
  aliases = compat_optim_aliases();
  names = [aliases(:, 1); {'OptimalityTolerance'}; fieldnames(optimset())];
  options = compat_set_options('optimoptions', cell2struct(cell(size(names)), names, 1), varargin);
end
