function callable = compat_callable(caller, fun, extra)
  % Return a handle that calls fun, a handle or a name, with the cell extra after its own arguments.
  if ischar(fun) || isa(fun, 'string')
    fun = strtrim(char(fun));
    if isempty(regexp(fun, '^(@.*|[A-Za-z]\w*)$', 'once'))
      error([caller, ':function'], [caller, ': ''', fun, ''' is not the name of a function. Pass @(x) ... instead.']);
    end
    fun = str2func(fun);
  elseif ~isa(fun, 'function_handle')
    error([caller, ':function'], [caller, ': the function must be a handle or a name, not a ', class(fun), '.']);
  end
  callable = fun;
  if ~isempty(extra)
    callable = @(varargin) fun(varargin{':'}, extra{':'});
  end
end
