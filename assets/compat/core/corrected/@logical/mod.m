function r = mod(x, y)
  % Find the remainders of logical values as numbers.
  r = mod(double(x), y);
end
