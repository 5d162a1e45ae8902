function T = array2table(A, varargin)
  % Make a table with a variable for each column of a matrix.
  % array2table(A) names them A1, A2 and so on. The options are VariableNames and RowNames.
  %
  % Example:
  %   array2table([1, 2; 3, 4], 'VariableNames', {'x', 'y'})
  if ndims(A) > 2
    error('array2table: the input must be a matrix.');
  end
  T = compat_table_of_columns('array2table', compat_matrix_columns(A), inputname(1), varargin);
end
