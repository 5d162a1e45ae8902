function [x, u, flag, turns] = compat_simplex(f, set, limit)
  % Minimise f' * x under the constraints of compat_constraints, whose multipliers are u.
  % flag: 1 solved; 0 at the limit of turns; -2 infeasible; -3 unbounded.
  % Method: the simplex method in two phases, on a dense tableau with scaled rows and columns.
  n = numel(f);
  % x is origin + spread * z for some z >= 0, which takes care of the lower bounds.
  origin = set.bounds(:, 1);
  free = reshape(find(origin == -Inf), 1, []);
  origin(free) = 0;
  spread = [eye(n), -eye(n)];
  spread = spread(:, [1:n, n + free]);
  rows = reshape(find(set.kind ~= 3), [], 1);
  m = numel(rows);
  % A last row of zeros keeps the tableau from being empty.
  C = [reshape(set.C(rows, :), m, n); zeros(1, n)];
  b = [reshape(set.d(rows), m, 1); 0] - C * origin;
  equal = [reshape(set.kind(rows), m, 1); 1] == 1;
  m = m + 1;
  spread = spread * diag(simplex_scales((diag(simplex_scales(C)) * C * spread)'));
  scales = simplex_scales(C * spread) .* (1 - 2 * (b < 0));
  width = size(spread, 2) + m;
  % The columns are z, the slacks, the artificial variables and the right side.
  T = [diag(scales) * C * spread, diag(sign(scales) .* ~equal), eye(m), scales .* b];
  basis = width + (1:m)' - m * (~equal & b >= 0);
  [T, basis, flag, turns] = simplex_run(T, basis, [zeros(1, width), ones(1, m)], width, limit);
  if flag == 1 && any(T(:, end) .* (basis > width) > 1e-9 * abs(T(:, width + 1:end - 1)) * abs(scales .* b) + realmin)
    flag = -2;
  end
  cost = [f' * spread, zeros(1, 2 * m)];
  if flag == 1
    for row = reshape(find(basis > width), 1, [])
      T(row, end) = 0;
      [largest, column] = max(abs(T(row, 1:width)));
      if largest > 1e-9
        T = simplex_pivot(T, row, column);
        basis(row) = column;
      end
    end
    [T, basis, flag, more] = simplex_run(T, basis, cost, width, limit - turns);
    turns = turns + more;
  end
  z = zeros(width + m, 1);
  z(basis) = T(:, end);
  x = origin + spread * z(1:width - m, 1);
  prices = -scales .* (cost(1, basis) * T(:, width + 1:end - 1))';
  u = zeros(size(set.d));
  u(rows) = prices(1:m - 1, 1);
  reduced = f + C' * prices;
  u(find(set.kind == 3)) = reduced(set.bounds(:, 1) > -Inf);
end

function scales = simplex_scales(A)
  % Powers of two that bring the largest entry of each row near 1.
  largest = max([abs(A), zeros(size(A, 1), 1)], [], 2);
  largest(largest == 0) = 1;
  scales = 2 .^ -round(log2(largest));
end

function [T, basis, flag, turns] = simplex_run(T, basis, cost, width, limit)
  stalled = 0;
  flag = 0;
  for turns = 0:limit
    reduced = cost(1:width) - cost(1, basis) * T(:, 1:width);
    gaining = reduced < -1e-9 * (abs(cost(1:width)) + abs(cost(1, basis)) * abs(T(:, 1:width)));
    if ~any(gaining)
      flag = 1;
      return
    end
    [~, column] = min(reduced .* gaining);
    % Bland's rule is slower, but cannot cycle.
    careful = stalled > 20;
    if careful
      column = find(gaining, 1);
    end
    ratios = max(T(:, end), 0) ./ T(:, column);
    ratios(T(:, column) <= 1e-10) = Inf;
    if min(ratios) == Inf
      flag = -3;
      return
    end
    tied = find(ratios <= min(ratios) * (1 + 1e-12));
    [~, best] = max(T(tied, column) * ~careful - basis(tied) * careful);
    stalled = (stalled + 1) * (min(ratios) == 0);
    T = simplex_pivot(T, tied(best), column);
    basis(tied(best)) = column;
  end
end

function T = simplex_pivot(T, row, column)
  line = T(row, :) / T(row, column);
  change = T(:, column) * line;
  T = T - change;
  % What cancels to rounding is zero, and must not be taken for a pivot or a gain.
  T = T .* (abs(T) > 1e-11 * abs(change));
  T(row, :) = line;
end
