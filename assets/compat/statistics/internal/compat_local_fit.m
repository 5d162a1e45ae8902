function Y = compat_local_fit(X, t, first, last, kernel, degree, robust)
  % Smooth each column of X by a weighted polynomial fit in each window, leaving NaN out.
  % kernel is 'flat', 'tricube', or the standard deviation of a Gaussian. A robust fit is repeated with bisquare
  % weights that vanish at six times the median absolute residual (Cleveland, 1979).
  Y = X;
  for column = 1:size(X, 2)
    x = double(X(:, column));
    present = ~isnan(x);
    x(~present) = 0;
    y = compat_local_fit_pass(x, double(present), t, first, last, kernel, degree);
    for turn = 1:5 * (robust && any(present))
      residuals = abs(x - y);
      limit = max(6 * compat_column_median(residuals(present), true), 1e-8 * max(abs(x)) + realmin);
      trust = present .* max(1 - (residuals / limit) .^ 2, 0) .^ 2;
      refit = compat_local_fit_pass(x, trust, t, first, last, kernel, degree);
      y(find(~isnan(refit))) = refit(~isnan(refit));
    end
    Y(:, column) = y;
  end
end

function y = compat_local_fit_pass(x, trust, t, first, last, kernel, degree)
  y = x;
  blocks = compat_window_blocks(first, last);
  for k = 1:size(blocks, 2)
    rows = (blocks(1, k):blocks(2, k))';
    [index, outside] = compat_window_index(first(rows), last(rows));
    offsets = (compat_elements(t, index) - t(rows)') .* ~outside;
    weights = compat_elements(trust, index) .* ~outside;
    if isnumeric(kernel)
      weights = weights .* exp(-(offsets / kernel) .^ 2 / 2);
    end
    offsets = offsets ./ max(max(abs(offsets), [], 1), realmin);
    if strcmp(kernel, 'tricube')
      weights = weights .* (1 - abs(offsets) .^ 3) .^ 3;
    end
    values = compat_elements(x, index);
    values(weights == 0) = 0;
    y(rows) = compat_local_fit_at_zero(offsets, values, weights, degree).';
  end
end

function fit = compat_local_fit_at_zero(u, values, weights, degree)
  % Sum the projections on polynomials that are orthogonal under each column's weights (Forsythe, 1957).
  % A column with too few points stops at the degree that they determine.
  points = compat_sum_along(weights > 0, 1);
  basis = ones(size(u));
  older = zeros(size(u));
  atZero = ones(size(points));
  olderAtZero = zeros(size(points));
  olderSquare = atZero;
  fit = zeros(size(points));
  for order = 0:degree
    weighted = weights .* basis;
    square = compat_sum_along(weighted .* basis, 1);
    term = atZero .* compat_sum_along(weighted .* values, 1) ./ square;
    term(points <= order) = 0;
    fit = fit + term;
    if order < degree
      shift = compat_sum_along(weighted .* basis .* u, 1) ./ square;
      ratio = square ./ olderSquare;
      [basis, older] = deal((u - shift) .* basis - ratio .* older, basis);
      [atZero, olderAtZero] = deal(-shift .* atZero - ratio .* olderAtZero, atZero);
      olderSquare = square;
    end
  end
  fit(points == 0) = NaN;
end
