function X = sylvester(A, B, C)
  % Solve A * X + X * B = C.
  % Method: Bartels and Stewart's, on the complex Schur form of B.
  % Example:
  %   X = sylvester([1, 2; 3, 4], [5, 6; 7, 8], eye(2));
  if ~isequal([size(A), size(B)], [size(C, 1), size(C, 1), size(C, 2), size(C, 2)])
    error('sylvester:size', 'sylvester: A and B must be square, and C must have the rows of A and the columns of B.');
  end
  [U, T] = schur(full(B), 'complex');
  X = full(C) * U;
  for k = 1:size(X, 2)
    X(:, k) = (full(A) + T(k, k) * eye(size(A))) \ (X(:, k) - X * (T(:, k) .* ((1:size(T, 1))' < k)));
  end
  X = X * U';
  if isreal(A) && isreal(B) && isreal(C)
    X = real(X);
  end
end
