function varargout = fillmissing(TT, method, varargin)
  % Fill the missing values as for a table, with the row times as the sample points.
  args = varargin;
  if ~any(strcmp(method, {'constant', 'previous', 'next'}))
    args = [args, {'SamplePoints', TT.Properties.RowTimes}];
  end
  [data, filled] = fillmissing(timetable2table(TT, 'ConvertRowTimes', false), method, args{:});
  TT = compat_with_row_times(TT, data);
  varargout = {TT, filled};
end
