function answer = isduration(x)
  % Tell whether a value is a duration array.
  %
  % Example:
  %   isduration(hours(1))
  answer = isa(x, 'duration');
end
