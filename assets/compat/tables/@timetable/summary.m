function varargout = summary(TT)
  % Describe the row times and each variable.
  varargout = cell(1, nargout);
  if nargout == 0
    summary(timetable2table(TT));
  else
    varargout{1} = summary(timetable2table(TT));
  end
end
