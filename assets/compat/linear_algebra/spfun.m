function S = spfun(f, A)
  % Apply a function to the elements of a sparse matrix that are not zero.
  % S = spfun(f, A)
  % Example:
  %   S = spfun(@exp, speye(3));
  [i, j, v] = find(A);
  S = sparse(size(A, 1), size(A, 2));
  if ~isempty(v)
    values = feval(f, v(:));
    S = sparse(i(:), j(:), values, size(A, 1), size(A, 2));
  end
end
