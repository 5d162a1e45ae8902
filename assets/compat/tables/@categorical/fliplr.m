function x = fliplr(x)
  % Reverse the order of the columns.
  x = flip(x, 2);
end
