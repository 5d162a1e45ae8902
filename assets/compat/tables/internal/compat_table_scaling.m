function R = compat_table_scaling(operation, A, B, byNumber)
  % Do * or / with a table, where that is the element-wise operation.
  if ~byNumber
    error('table: * and / need a number. Use .* or ./ for each element, or T{:, :} for the matrix.');
  end
  R = compat_table_operation(operation, A, B);
end
