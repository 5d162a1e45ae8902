function varargout = uniquetol(A, varargin)
  % Give the values of an array without those that repeat another to within a tolerance.
  % [C, ia, ic] = uniquetol(A), uniquetol(A, tol) or uniquetol(A, tol, 'highest'),
  % then any of the pairs 'ByRows', 'OutputAllIndices' and 'DataScale'.
  % u and v are alike if abs(u - v) <= tol * max(abs(A(:))). tol is 1e-12, or 1e-6 for single.
  % Going up from the lowest value, each one that is kept takes in those within its tolerance.
  % Example:
  %   uniquetol([1, 1 + 1e-14, 2])
  [reach, options] = compat_set_tolerance('uniquetol', {A}, varargin);
  items = compat_set_items('uniquetol', A, options.ByRows);
  data = double(items) * (1 - 2 * options.highest);
  order = compat_order(compat_row_ranks(data));
  data = data(order, :);
  leader = (1:size(data, 1))';
  if ~isempty(data)
    [~, high] = compat_set_window(data(:, 1), data(:, 1), reach(1));
    if size(data, 2) == 1
      leader = uniquetol_values(max(high, leader));
    else
      leader = uniquetol_rows(data, high, reach);
    end
  end
  ic = zeros(size(leader));
  ic(order) = leader;
  ic = compat_ranks(ic * (1 - 2 * options.highest));
  kept = order(leader == (1:numel(leader))');
  ia = zeros(numel(kept), 1);
  ia(ic(kept)) = kept;
  C = items(ia, :);
  if isrow(A) && ~options.ByRows
    C = reshape(C, 1, []);
  end
  if options.OutputAllIndices
    ia = mat2cell(compat_order(ic), diff([0; find(diff([sort(ic); Inf]))]), 1);
  end
  varargout = {C, ia, ic};
end

function leader = uniquetol_values(high)
  count = numel(high);
  kept = compat_chain([high + 1; count + 1], 1);
  starts = zeros(count, 1);
  starts(kept) = 1;
  leader = reshape(kept(cumsum(starts)), [], 1);
end

function leader = uniquetol_rows(data, high, reach)
  places = (1:numel(high))';
  leader = places;
  for k = reshape(find(high > places), 1, [])
    if leader(k) == k
      others = (k + 1:high(k))';
      leader(others(leader(others) == others & compat_set_near(data(others, :), data(k, :), reach))) = k;
    end
  end
end
