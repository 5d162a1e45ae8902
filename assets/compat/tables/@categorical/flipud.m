function x = flipud(x)
  % Reverse the order of the rows.
  x = flip(x, 1);
end
