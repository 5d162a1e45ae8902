function answer = isdatetime(x)
  % Tell whether a value is a datetime array.
  %
  % Example:
  %   isdatetime(NaT)
  answer = isa(x, 'datetime');
end
