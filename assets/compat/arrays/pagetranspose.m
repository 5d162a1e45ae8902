function B = pagetranspose(A)
  % Transpose each page of an array.
  % B = pagetranspose(A)
  % Example:
  %   pagetranspose(reshape(1:12, 2, 3, 2))
  B = permute(A, [2, 1, 3:ndims(A)]);
end
