function TT = compat_with_row_times(TT, T)
  % Make a timetable of the variables of a table, and the row times of another timetable.
  [times, label] = compat_table_parts(timetable2table(TT));
  [columns, names] = compat_table_parts(T);
  TT = compat_timetable(compat_table([times(1), columns], [label(1), names], {}, T));
end
