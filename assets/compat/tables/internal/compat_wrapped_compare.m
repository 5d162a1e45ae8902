function answer = compat_wrapped_compare(operation, a, b, ordered)
  % Compare wrapped arrays (see compat_is_wrapped). ordered says that the operation needs more than equality.
  [values, like] = compat_align({a, b});
  if ordered
    compat_check_order(like);
    compat_check_ordinal(a, like);
    compat_check_ordinal(b, like);
  end
  [left, right] = deal(values{:});
  if ~isscalar(left) && ~isscalar(right)
    left = left + zeros(size(right));
    right = right + zeros(size(left));
  end
  answer = operation(left, right);
end
