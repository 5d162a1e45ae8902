function answer = lt(a, b)
  % Compute a < b. Either may be text.
  answer = compat_wrapped_compare(@lt, a, b, true);
end
