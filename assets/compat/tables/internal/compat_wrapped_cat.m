function x = compat_wrapped_cat(dim, operands)
  % Concatenate wrapped arrays (see compat_is_wrapped) and whatever converts to them.
  [values, like] = compat_align(operands);
  compat_check_ordinal(operands{1}, like);
  if dim == 1
    x = compat_rewrap(like, vertcat(values{:}));
  else
    x = compat_rewrap(like, horzcat(values{:}));
  end
end
