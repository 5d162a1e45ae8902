function values = compat_reference_call(callee, inputs, count)
  % Call a function for so many outputs, and return them in a cell.
  values = cell(1, count);
  if count == 0
    feval(callee, inputs{:});
  elseif count == 1
    values{1} = feval(callee, inputs{:});
  else
    [values{:}] = feval(callee, inputs{:});
  end
end
