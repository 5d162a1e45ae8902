function A = compat_number(A)
  % Turn characters and logical values into doubles, and leave numbers as they are.
  if ~isnumeric(A)
    A = double(A);
  end
end
