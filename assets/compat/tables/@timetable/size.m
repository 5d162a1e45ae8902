function varargout = size(TT, varargin)
  % The numbers of rows and of variables. The row times are not a variable.
  varargout = compat_size_outputs(size(timetable2table(TT)) - [0, 1], varargin, nargout);
end
