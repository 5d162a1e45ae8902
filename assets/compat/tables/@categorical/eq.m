function answer = eq(a, b)
  % Compute a == b. Either may be text.
  answer = compat_wrapped_compare(@eq, a, b, false);
end
