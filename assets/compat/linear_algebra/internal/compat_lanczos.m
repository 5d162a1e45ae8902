function [V, values] = compat_lanczos(A, k, sigma)
  % Return k eigenpairs of a large real symmetric matrix, or none if they do not converge within the memory allowed.
  % sigma is as for eigs. Method: block Lanczos with full orthogonalization, on inv(A - sigma * I) for a number.
  % A block as wide as k finds every copy of a repeated eigenvalue.
  n = size(A, 1);
  V = [];
  values = [];
  scale = norm(A, 1);
  multiply = @(block) A * block;
  if isnumeric(sigma)
    % The nudge lets sigma be an eigenvalue, such as the 0 of a graph's Laplacian.
    blocks = compat_band_factor(A - (sigma - 1e-9 * scale) * speye(n));
    multiply = @(block) compat_band_solve(blocks, block);
    if isempty(blocks)
      return
    end
  end
  % A fixed start leaves the user's random numbers alone.
  [Q, ~] = qr(reshape(sin((1:n * k) .^ 2), n, k), 'econ');
  basis = Q;
  T = [];
  check = 3 * k;
  while size(basis, 2) <= min(n / 3, 2e7 / n)
    W = multiply(Q);
    column = (W' * basis)';
    T = [T, column(1:size(T, 1), :); column'];
    W = W - basis * column;
    if size(T, 1) >= check
      check = 1.25 * size(T, 1);
      [S, D] = eig((T + T') / 2);
      theta = diag(D);
      key = -abs(theta);
      if ~isnumeric(sigma) && ~strcmp(sigma, 'largestabs')
        key = theta * (1 - 2 * strcmp(sigma, 'largestreal'));
      end
      [~, order] = sort(key);
      V = basis * S(:, order(1:k));
      AV = A * V;
      values = sum(V .* AV, 1)';
      if norm(AV - V * diag(values), 'fro') <= 1e-11 * scale
        return
      end
    end
    % The second pass restores orthogonality where little of W was left.
    [Q, ~] = qr(W - basis * (W' * basis)', 'econ');
    [Q, ~] = qr(Q - basis * (Q' * basis)', 'econ');
    basis = [basis, Q];
  end
  values = [];
end
