function answer = gt(a, b)
  % Compute a > b. Either may be text.
  answer = compat_wrapped_compare(@gt, a, b, true);
end
