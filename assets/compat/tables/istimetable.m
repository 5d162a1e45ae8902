function answer = istimetable(value)
  % Say whether a value is a timetable.
  % Example:
  %   istimetable(table())
  answer = isa(value, 'timetable');
end
