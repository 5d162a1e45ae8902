function answer = iscategorical(x)
  % Tell whether a value is a categorical array.
  %
  % Example:
  %   iscategorical(categorical([1, 2]))
  answer = isa(x, 'categorical');
end
