function [upper, args] = compat_distribution_tail(args)
  % Take 'upper' off the end of the arguments of a distribution function.
  upper = ~isempty(args) && compat_stat_is_word(args(end), {'upper'});
  args = args(1:end - upper);
end
