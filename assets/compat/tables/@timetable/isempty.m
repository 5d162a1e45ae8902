function answer = isempty(TT)
  % Tell whether there are no rows or no variables.
  answer = any(size(TT) == 0);
end
