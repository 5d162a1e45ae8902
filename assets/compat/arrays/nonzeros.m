function values = nonzeros(A)
  % Give the elements of an array that are not zero, as a full column.
  % v = nonzeros(A)
  % Example:
  %   nonzeros([0 2; 3 0])
  if issparse(A)
    [~, ~, values] = find(A);
  else
    values = A(A ~= 0);
  end
  values = reshape(full(values), [], 1);
end
