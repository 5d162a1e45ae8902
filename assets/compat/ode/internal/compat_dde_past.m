function Z = compat_dde_past(past, times)
  % Return the solution at earlier times, a column for each, from the history or the steps so far.
  Z = zeros(size(past.y, 1), numel(times));
  history = past.history;
  for j = 1:numel(times)
    k = nnz(past.x <= times(j));
    if k == 0 && isnumeric(history)
      Z(:, j) = history(:);
    elseif k == 0
      Z(:, j) = reshape(history(times(j)), [], 1);
    elseif k == numel(past.x)
      Z(:, j) = past.y(:, k);
    else
      h = past.x(k + 1) - past.x(k);
      s = (times(j) - past.x(k)) / h;
      Z(:, j) = [past.y(:, k:k + 1), past.yp(:, k:k + 1)] * ...
        [(1 + 2 * s) * (1 - s) ^ 2; s ^ 2 * (3 - 2 * s); h * s * (1 - s) ^ 2; h * s ^ 2 * (s - 1)];
    end
  end
end
