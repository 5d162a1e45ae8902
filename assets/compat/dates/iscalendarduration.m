function answer = iscalendarduration(x)
  % Tell whether a value is a calendarDuration array.
  %
  % Example:
  %   iscalendarduration(caldays(1))
  answer = isa(x, 'calendarDuration');
end
