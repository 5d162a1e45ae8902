function answer = ge(a, b)
  % Compute a >= b. Either may be text.
  answer = compat_wrapped_compare(@ge, a, b, true);
end
