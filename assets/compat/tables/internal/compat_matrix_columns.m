function columns = compat_matrix_columns(A)
  % The columns of a matrix of any class, in a row cell.
  columns = cell(1, size(A, 2));
  for k = 1:numel(columns)
    columns{k} = A(:, k);
  end
end
