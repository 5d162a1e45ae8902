function TT = fliplr(TT)
  % Reverse the order of the variables.
  TT = TT(:, size(TT, 2):-1:1);
end
