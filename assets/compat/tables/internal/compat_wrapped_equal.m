function answer = compat_wrapped_equal(operation, operands)
  % Apply isequal or isequaln to wrapped arrays (see compat_is_wrapped). Those that cannot be compared differ.
  try
    values = compat_align(operands);
  catch
    answer = false;
    return
  end
  answer = operation(values{:});
end
