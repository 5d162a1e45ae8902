function answer = le(a, b)
  % Compute a <= b. Either may be text.
  answer = compat_wrapped_compare(@le, a, b, true);
end
