function [kind, omit, args] = compat_stat_output_type(args)
  % Take 'default', 'double' or 'native', and a flag for NaN, off the front of args, in either order.
  [omit, args] = compat_stat_nanflag(args, false);
  kind = 'default';
  if compat_stat_is_word(args, {'default', 'double', 'native'})
    kind = lower(char(args{1}));
    [omit, args] = compat_stat_nanflag(args(2:end), omit);
  end
end
