function out = subsref(x, steps)
  % Index the array.
  out = compat_wrapped_subsref(x, steps);
end
