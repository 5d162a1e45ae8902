function answer = isvector(TT)
  % Tell whether there is one row or one variable.
  answer = any(size(TT) == 1);
end
