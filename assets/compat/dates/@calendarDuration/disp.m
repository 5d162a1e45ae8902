function disp(x)
  % Print the elements.
  compat_wrapped_disp(x);
end
