function answer = isvector(T)
  % Tell whether there is one row or one variable.
  answer = any(size(T) == 1);
end
