function results = compat_rank_test(caller, args, statistic, centre, variance, small, exact)
  % Finish a rank test, and return {p, h, stats}. args are its options, and small says that the default is exact.
  % exact() gives the chances of twice the statistic being 0, 1, 2, ...
  methods = {'approximate', 'exact'};
  options = compat_stat_options(caller, args, struct('alpha', 0.05, 'tail', 'both', 'method', methods{1 + small}));
  compat_stat_check_alpha(caller, options.alpha);
  tail = compat_stat_choice(caller, 'tail', options.tail, {'both', 'right', 'left'});
  stats = struct();
  if strcmp(compat_stat_choice(caller, 'method', options.method, methods), 'exact') || variance == 0
    chances = exact();
    sides = [sum(chances(2 * statistic + 1:end)), sum(chances(1:2 * statistic + 1))];
  else
    % The two-sided signed rank test takes no continuity correction.
    shifts = struct('both', sign(statistic - centre) * strcmp(caller, 'ranksum'), 'right', 1, 'left', -1);
    stats.zval = (statistic - centre - shifts.(tail) / 2) / sqrt(variance);
    sides = normcdf([-stats.zval, stats.zval]);
  end
  p = struct('both', 2 * min(sides), 'right', sides(1), 'left', sides(2));
  p = min(p.(tail), 1);
  results = {p, p <= options.alpha, stats};
end
