function answer = isequal(A, B)
  % Tell whether two timetables have the same times and variables.
  answer = istimetable(A) && istimetable(B) && isequal(timetable2table(A), timetable2table(B));
end
