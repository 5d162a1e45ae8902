function [h, p, ci, stats] = compat_t_test(caller, estimate, supposed, standardError, freedom, options, layout)
  % Finish a t-test on rows of estimates, with the options Alpha and Tail.
  compat_stat_check_alpha(caller, options.Alpha);
  tail = compat_stat_choice(caller, 'Tail', options.Tail, {'both', 'right', 'left'});
  t = (estimate - supposed) ./ standardError;
  p = compat_t_p(t, freedom, tail);
  h = double(p <= options.Alpha);
  h(isnan(p)) = NaN;
  margin = -tinv(options.Alpha / (1 + strcmp(tail, 'both')), freedom) .* standardError;
  ci = [estimate - margin; estimate + margin];
  if strcmp(tail, 'right')
    ci(2, :) = Inf;
  elseif strcmp(tail, 'left')
    ci(1, :) = -Inf;
  end
  h = compat_from_columns(h, layout);
  p = compat_from_columns(p, layout);
  ci = compat_from_columns(ci, layout);
  stats = struct('tstat', compat_from_columns(t, layout), 'df', compat_from_columns(freedom, layout));
end
