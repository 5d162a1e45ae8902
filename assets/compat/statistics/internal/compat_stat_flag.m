function [flag, args] = compat_stat_flag(caller, args, flag)
  % Take a flag of 0 or 1 off the front of args. If it is absent or [], flag is returned as given.
  if ~isempty(args) && ~compat_stat_is_word(args)
    given = args{1};
    args = args(2:end);
    if isequal(given, 0) || isequal(given, 1)
      flag = double(given);
    elseif ~isempty(given)
      compat_stat_error(caller, 'the flag must be 0, 1 or []. A dimension comes after it.');
    end
  end
end
