function x = subsasgn(x, steps, value)
  % Assign to or delete elements. A new name becomes a category.
  x = compat_wrapped_subsasgn(x, steps, value, NaN);
end
