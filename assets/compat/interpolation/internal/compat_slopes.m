function slopes = compat_slopes(method, x, y, ends)
  % Return the slopes, at the rising column x, of a cubic interpolant of each column of y.
  % method is 'spline', 'pchip', 'makima' or 'convolution'. ends is empty, or the two end slopes of a spline.
  if ~isreal(y) && any(strcmp(method, {'pchip', 'makima'}))
    slopes = compat_slopes(method, x, real(y), []) + 1i * compat_slopes(method, x, imag(y), []);
    return
  end
  n = numel(x);
  h = (x(2:n) - x(1:n - 1)) * ones(1, size(y, 2));
  secants = (y(2:n, :) - y(1:n - 1, :)) ./ h;
  if n == 2
    slopes = [secants; secants];
    if ~isempty(ends)
      slopes = ends;
    end
    return
  end
  % The slopes of the parabolas through each three points, inside and at the two ends.
  before = secants(1:n - 2, :);
  after = secants(2:n - 1, :);
  hBefore = h(1:n - 2, :);
  hAfter = h(2:n - 1, :);
  inner = (hAfter .* before + hBefore .* after) ./ (hBefore + hAfter);
  edge = secants([1, n - 1], :);
  outer = 2 * edge - inner([1, n - 2], :);
  if strcmp(method, 'pchip')
    inner = 3 * (hBefore + hAfter) ./ ((hBefore + 2 * hAfter) ./ before + (2 * hBefore + hAfter) ./ after);
    inner(sign(before) .* sign(after) <= 0) = 0;
    outer(sign(outer) ~= sign(edge)) = 0;
    steep = sign(edge) ~= sign(secants([2, n - 2], :)) & abs(outer) > 3 * abs(edge);
    outer(find(steep)) = 3 * edge(steep);
  end
  slopes = [outer(1, :); inner; outer(2, :)];
  if strcmp(method, 'makima')
    slopes = compat_slopes_akima(secants);
  elseif strcmp(method, 'spline') && (n > 3 || ~isempty(ends))
    h = h(:, 1);
    if isempty(ends)
      % The third derivative is continuous at the second point, and at the last but one.
      diagonal = h([2; n - 2]);
      beside = h([1; n - 1]) + diagonal;
      ends = diag(2 * diagonal) * edge + diag(h([1; n - 1])) * inner([1, n - 2], :);
    else
      diagonal = [1; 1];
      beside = [0; 0];
    end
    slopes = compat_slopes_tridiagonal([0; h(2:n - 1); beside(2)], ...
      [diagonal(1); 2 * (h(1:n - 2) + h(2:n - 1)); diagonal(2)], [beside(1); h(1:n - 2); 0], ...
      [ends(1, :); 3 * (hBefore + hAfter) .* inner; ends(2, :)]);
  end
end

function slopes = compat_slopes_akima(secants)
  % Two more secants are extrapolated at each end.
  extend = [3, -2; 2, -1];
  m = [extend * secants(1:2, :); secants; extend([2, 1], :) * secants([end, end - 1], :)];
  weights = abs(m(2:end, :) - m(1:end - 1, :)) + abs(m(2:end, :) + m(1:end - 1, :)) / 2;
  total = weights(3:end, :) + weights(1:end - 2, :);
  slopes = (weights(3:end, :) .* m(2:end - 2, :) + weights(1:end - 2, :) .* m(3:end - 1, :)) ./ total;
  slopes(total == 0) = 0;
end

function x = compat_slopes_tridiagonal(below, diagonal, above, right)
  % Cyclic reduction: eliminate the odd unknowns, solve for the even ones, and substitute back. It needs no loop.
  [n, width] = size(right);
  across = ones(1, width);
  if n == 1
    x = right / diagonal;
    return
  end
  below = [below; 0];
  diagonal = [diagonal; 1];
  above = [above; 0];
  right = [right; 0 * across];
  even = (2:2:n)';
  up = -below(even) ./ diagonal(even - 1);
  down = -above(even) ./ diagonal(even + 1);
  x = zeros(n + 2, width);
  x(even + 1, :) = compat_slopes_tridiagonal(up .* below(even - 1), ...
    diagonal(even) + up .* above(even - 1) + down .* below(even + 1), down .* above(even + 1), ...
    right(even, :) + (up * across) .* right(even - 1, :) + (down * across) .* right(even + 1, :));
  odd = (1:2:n)';
  x(odd + 1, :) = (right(odd, :) - (below(odd) * across) .* x(odd, :) - (above(odd) * across) .* x(odd + 2, :)) ./ ...
    (diagonal(odd) * across);
  x = x(2:n + 1, :);
end
