function answer = isscalar(TT)
  % Tell whether there is one row and one variable.
  answer = all(size(TT) == 1);
end
