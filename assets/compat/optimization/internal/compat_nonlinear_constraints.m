function [values, equalities] = compat_nonlinear_constraints(nonlcon, x)
  % Return the constraints of fmincon's nonlcon as one column, and how many equalities lead it.
  [c, ceq] = nonlcon(x);
  values = double([reshape(ceq, numel(ceq), 1); reshape(c, numel(c), 1)]);
  equalities = numel(ceq);
end
