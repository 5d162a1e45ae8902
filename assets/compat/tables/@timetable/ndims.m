function count = ndims(TT)
  % A timetable has two dimensions, whatever its variables have.
  count = 2;
end
