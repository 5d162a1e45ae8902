function B = permute(A, order)
  % Rearrange the dimensions of an array.
  % B = permute(A, order)
  % Example:
  %   permute(ones(1, 2, 3), [2 3 1])
  B = builtin('permute', A, order);
  % Nelson keeps trailing dimensions of size 1, and would refuse B as a matrix.
  B = reshape(B, size(B));
end
