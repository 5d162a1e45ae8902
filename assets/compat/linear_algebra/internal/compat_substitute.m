function X = compat_substitute(T, B, isUpper)
  % Solve T * X = B by substitution, reading only the upper or the lower triangle of T.
  n = size(T, 1);
  X = zeros(n, size(B, 2));
  rows = 1:n;
  if isUpper
    rows = n:-1:1;
  end
  for k = 1:n
    row = rows(k);
    solved = rows(1:k - 1);
    X(row, :) = B(row, :) / T(row, row);
    if k > 1
      X(row, :) = (B(row, :) - T(row, solved) * X(solved, :)) / T(row, row);
    end
  end
end
