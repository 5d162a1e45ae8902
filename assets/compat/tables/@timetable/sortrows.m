function varargout = sortrows(TT, varargin)
  % Sort the rows by time, or by the variables that are given, as for a table.
  args = compat_defaults_for({0}, varargin);
  if isnumeric(args{1})
    args{1} = args{1} + 1 - 2 * (args{1} < 0);
  end
  [T, order] = sortrows(timetable2table(TT), args{:});
  TT = compat_timetable(T);
  varargout = {TT, order};
end
