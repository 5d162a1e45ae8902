function outputs = compat_wrapped_apply(operation, operands, options, count)
  % Call a function on the numbers of wrapped arrays (see compat_is_wrapped), and wrap its first output again.
  [values, like] = compat_align(operands);
  inputs = [values, compat_nan_flags(options)];
  outputs = cell(1, max(count, 1));
  if count <= 1
    outputs{1} = operation(inputs{:});
  else
    [outputs{1:count}] = operation(inputs{:});
  end
  outputs{1} = compat_rewrap(like, outputs{1});
end
