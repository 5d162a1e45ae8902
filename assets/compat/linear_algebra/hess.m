function varargout = hess(A)
  % Reduce a square matrix to upper Hessenberg form.
  % H = hess(A), [P, H] = hess(A) with A = P * H * P' and P unitary
  % Example:
  %   [P, H] = hess(magic(4));
  H = compat_matrix('hess', A, true);
  n = size(H, 1);
  isHermitian = isequal(H, H');
  P = cast(eye(n), class(H));
  for k = 1:n - 1
    rest = k + 1:n;
    [v, tau, beta] = compat_reflector(H(rest, k));
    H(rest, :) = H(rest, :) - (tau' * v) * (v' * H(rest, :));
    H(:, rest) = H(:, rest) - (H(:, rest) * v) * (tau * v');
    H(rest, k) = [beta; zeros(n - k - 1, 1)];
    P(:, rest) = P(:, rest) - (P(:, rest) * v) * (tau * v');
  end
  if isHermitian
    H = diag(real(diag(H))) + tril(H, -1) + tril(H, -1)';
  end
  if nargout < 2
    P = H;
  end
  varargout = {P, H};
end
