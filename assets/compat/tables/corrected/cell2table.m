function T = cell2table(C, varargin)
  % Make a table with a variable for each column of a cell matrix.
  % A column of like values becomes one array, and any other stays a cell. The options are VariableNames and RowNames.
  %
  % Example:
  %   cell2table({'Oslo', 3; 'Lima', 19}, 'VariableNames', {'city', 'temp'})
  if ~iscell(C) || ndims(C) > 2
    error('cell2table: the input must be a cell matrix.');
  end
  T = compat_table_of_columns('cell2table', compat_cell_columns(C), inputname(1), varargin);
end
