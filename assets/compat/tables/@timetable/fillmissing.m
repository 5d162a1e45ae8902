function varargout = fillmissing(TT, method, varargin)
  % Fill the missing values as for a table, with the row times as the sample points.
  T = timetable2table(TT);
  [columns, names] = compat_table_parts(T);
  args = varargin;
  if ~any(strcmp(method, {'constant', 'previous', 'next'}))
    args = [args, {'SamplePoints'}, columns(1)];
  end
  [data, filled] = fillmissing(compat_table_select(T, ':', 2:numel(names)), method, args{:});
  TT = compat_timetable(compat_table([columns(1), compat_table_parts(data)], names, {}, T));
  varargout = {TT, filled};
end
