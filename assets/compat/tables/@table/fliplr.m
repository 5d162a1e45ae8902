function T = fliplr(T)
  % Reverse the order of the variables.
  T = T(:, size(T, 2):-1:1);
end
