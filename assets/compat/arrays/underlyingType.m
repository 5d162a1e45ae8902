function name = underlyingType(A)
  % Name the class of an array's elements.
  % name = underlyingType(A)
  % Example:
  %   underlyingType(single(1))
  name = regexprep(class(A), '^sparse', '');
end
