function TT = vertcat(varargin)
  % Stack timetables that have the same variables.
  tables = cellfun(@timetable2table, varargin(~cellfun(@compat_is_deletion, varargin)), 'UniformOutput', false);
  TT = compat_timetable(vertcat(tables{:}));
end
