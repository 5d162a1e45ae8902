function answer = ne(a, b)
  % Compute a ~= b. Either may be text.
  answer = compat_wrapped_compare(@ne, a, b, false);
end
