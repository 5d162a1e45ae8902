function varargout = compat_optim_checked(solver, fun, args)
  % Call the user's function, and refuse the values that FunValCheck is there to catch.
  varargout = cell(1, max(nargout, 1));
  if nargout > 1
    [value, varargout{2}] = fun(args{:});
  else
    value = fun(args{:});
  end
  if any(isnan(value(:))) || ~isreal(value)
    error([solver, ':value'], [solver, ': the function returned NaN or a complex value at ', mat2str(args{1}, 6), '.']);
  end
  varargout{1} = value;
end
