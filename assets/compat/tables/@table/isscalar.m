function answer = isscalar(T)
  % Tell whether there is one row and one variable.
  answer = all(size(T) == 1);
end
