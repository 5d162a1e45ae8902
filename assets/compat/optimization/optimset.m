function options = optimset(varargin)
  % Make or change the options of fzero, fminsearch and the other solvers.
  % options = optimset('Name', value, ...), optimset(old, 'Name', value, ...), optimset(old, new), optimset(solver)
  %   TolX, TolFun, MaxIter, MaxFunEvals            when to stop
  %   Display       'off', 'notify', 'final' or 'iter'
  %   OutputFcn     stop = report(x, values, state); FunValCheck: 'on' makes NaN or a complex value an error
  %   GradObj, Jacobian   'on' if the function returns its derivatives as a second output
  %   FinDiffType, FinDiffRelStep, DiffMinChange, DiffMaxChange, TypicalX    finite differences
  % Each solver has one method, so Algorithm, LargeScale and the like are accepted and change nothing.
  % Example:
  %   options = optimset('TolX', 1e-8, 'Display', 'off');
  names = {'Display'; 'MaxFunEvals'; 'MaxIter'; 'TolFun'; 'TolX'; 'FunValCheck'; 'OutputFcn'; 'PlotFcns'; ...
    'Algorithm'; 'DerivativeCheck'; 'Diagnostics'; 'DiffMaxChange'; 'DiffMinChange'; 'FinDiffRelStep'; ...
    'FinDiffType'; 'GradObj'; 'Hessian'; 'HessUpdate'; 'Jacobian'; 'JacobPattern'; 'LargeScale'; ...
    'ObjectiveLimit'; 'ScaleProblem'; 'TolCon'; 'TypicalX'; 'UseParallel'};
  if nargin == 1 && ~isstruct(varargin{1}) && ~isempty(varargin{1})
    varargin = {compat_optim_defaults(compat_optim_solver('optimset', varargin{1}))};
  end
  options = compat_set_options('optimset', cell2struct(cell(size(names)), names, 1), varargin);
end
