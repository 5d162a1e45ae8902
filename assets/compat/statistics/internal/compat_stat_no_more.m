function compat_stat_no_more(caller, args)
  % Refuse the arguments that are left when all the known ones have been read.
  if compat_stat_is_word(args)
    compat_stat_error(caller, '''%s'' is not supported here. See help %s for the forms.', char(args{1}), caller);
  elseif ~isempty(args)
    compat_stat_error(caller, 'too many arguments. See help %s for the forms.', caller);
  end
end
