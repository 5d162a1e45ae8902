function value = compat_like(array, value)
  % Give a logical value the class of the numeric array that it is about to be stored in.
  if isnumeric(array) && islogical(value) && ~issparse(array)
    value = feval(class(array), value);
  end
end
