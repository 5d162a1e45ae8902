function [R, V, T, order] = compat_householder(A, count, pivots)
  % Make the first count columns of A triangular: A(:, order) = (I - V * T * V') * R.
  % Without pivots it works by halves, so that most of the work is in matrix products.
  [m, n] = size(A);
  order = 1:n;
  if ~pivots && count > 16
    half = floor(count / 2);
    [left, V, T] = compat_householder(A(:, 1:half), half, false);
    right = A(:, half + 1:n);
    right = right - V * (T' * (V' * right));
    [corner, W, U] = compat_householder(right(half + 1:m, :), count - half, false);
    W = [zeros(half, count - half); W];
    R = [left, [right(1:half, :); corner]];
    T = [T, -T * (V' * W) * U; zeros(count - half, half), U];
    V = [V, W];
    return
  end
  R = A;
  V = zeros(m, count);
  T = zeros(count, count);
  for k = 1:count
    best = 1;
    if pivots
      [~, best] = max(ones(1, m - k + 1) * abs(R(k:m, k:n)) .^ 2);
    end
    if best > 1
      swap = [k, k + best - 1];
      R(:, swap) = R(:, swap([2, 1]));
      order(swap) = order(swap([2, 1]));
    end
    [v, tau, beta] = compat_reflector(R(k:m, k));
    R(k:m, k) = [beta; zeros(m - k, 1)];
    if k < n && tau ~= 0
      rest = R(k:m, k + 1:n);
      R(k:m, k + 1:n) = rest - (tau' * v) * (v' * rest);
    end
    if nargout > 1
      V(k:m, k) = v;
      T(:, k) = -tau * (T * (V(:, k)' * V)');
      T(k, k) = tau;
    end
  end
end
