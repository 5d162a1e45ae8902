function [omit, args] = compat_stat_nanflag(args, omit)
  % Take 'omitnan', 'includenan' or a synonym off the front of args. Without one, omit is returned as given.
  if compat_stat_is_word(args, {'omitnan', 'omitmissing', 'includenan', 'includemissing'})
    omit = strncmpi(char(args{1}), 'omit', 4);
    args = args(2:end);
  end
end
