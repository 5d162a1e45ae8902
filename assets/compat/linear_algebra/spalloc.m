function S = spalloc(m, n, room)
  % Return a sparse matrix of zeros.
  % S = spalloc(m, n, room). Nelson finds room as it is needed.
  % Example:
  %   S = spalloc(10, 10, 30);
  S = sparse(m, n);
end
