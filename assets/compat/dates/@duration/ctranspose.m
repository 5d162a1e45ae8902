function x = ctranspose(x)
  % Swap rows and columns.
  x = compat_rewrap(x, compat_unwrap(x).');
end
