function [X, rankOfA] = compat_basic_solution(A, B)
  % Solve A * X = B by least squares, with no more nonzero rows in X than the rank of A.
  [Q, R, order] = qr(A, 0);
  pivots = abs(diag(R(:, 1:size(R, 1))));
  rankOfA = nnz(pivots > max(size(A)) * eps * max(pivots));
  X = zeros(size(A, 2), size(B, 2));
  if rankOfA > 0
    X(order(1:rankOfA), :) = compat_substitute(R(1:rankOfA, 1:rankOfA), Q(:, 1:rankOfA)' * B, true);
  end
end
