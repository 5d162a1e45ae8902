function marks = ismissing(TT, varargin)
  % Mark the missing values of the variables.
  marks = ismissing(timetable2table(TT, 'ConvertRowTimes', false), varargin{:});
end
