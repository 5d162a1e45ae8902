function compat_stat_error(caller, format, varargin)
  % Raise an error that starts with the name of the function that the user called.
  error([caller, ':invalidInput'], [caller, ': ', sprintf(format, varargin{:})]);
end
