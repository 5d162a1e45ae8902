function [X, layout, omit] = compat_stat_reduction(caller, A, args, omit)
  % Read the arguments (dimensions, nanflag) of a reduction, and lay A out with one slice in each column of X.
  % omit is the caller's default for leaving NaN out.
  [dims, args] = compat_stat_dims(caller, A, args);
  [omit, args] = compat_stat_nanflag(args, omit);
  compat_stat_no_more(caller, args);
  [X, layout] = compat_to_columns(compat_stat_numbers(caller, A), dims);
end
