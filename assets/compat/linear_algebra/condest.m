function c = condest(A)
  % Return the condition number of a square matrix in the 1-norm.
  % Method: it is computed and not estimated, so A must fit in memory as a dense matrix.
  % Example:
  %   c = condest(speye(3));
  c = cond(full(A), 1);
end
