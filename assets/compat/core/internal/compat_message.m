function varargout = compat_message(caller, args)
  % Return [identifier, message] from the arguments of error, warning or assert.
  first = args{1};
  if ~(ischar(first) || isStringScalar(first) || isempty(first))
    compat_stat_error(caller, 'the message must be text.');
  end
  first = char(first);
  if numel(args) == 1
    varargout = {'', first};
  elseif isempty(regexp(first, '^[A-Za-z][\w-]*(:[\w-]+)+$', 'once'))
    compat_used(caller);
    varargout = {'', sprintf(first, args{2:end})};
  else
    varargout = {first, compat_message_text(caller, args{2}, args(3:end))};
  end
end
