function varargout = rmmissing(TT, varargin)
  % Remove the rows that have no time, or a missing value. The options are those for a table.
  [~, removed] = rmmissing(timetable2table(TT, 'ConvertRowTimes', false), varargin{:});
  if ~isempty(varargin) && isequal(varargin{1}, 2)
    TT = TT(:, ~removed);
    varargout = {TT, removed};
    return
  end
  inner = struct(TT);
  removed = removed | ismissing(inner.Properties.RowTimes);
  TT = TT(~removed, :);
  varargout = {TT, removed};
end
