function count = length(TT)
  % Refuse, as MATLAB does. Nelson would answer 1.
  error('length: a timetable has none. Use height for its rows, or width for its variables.');
end
