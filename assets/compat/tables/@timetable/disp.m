function disp(TT)
  % Print the row times and the variables.
  disp(timetable2table(TT));
end
