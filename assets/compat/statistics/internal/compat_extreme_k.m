function [B, index] = compat_extreme_k(caller, direction, A, k, args)
  % Do the work of maxk and mink; direction is 'descend' or 'ascend'. NaN comes last, and ties keep their order.
  if ~compat_stat_is_count(k, 0)
    compat_stat_error(caller, 'k must be a nonnegative whole number.');
  end
  [dim, args] = compat_stat_dim(caller, A, args);
  options = compat_stat_options(caller, args, struct('ComparisonMethod', 'auto'));
  method = compat_stat_choice(caller, 'a comparison method', options.ComparisonMethod, {'auto', 'real', 'abs'});
  [X, layout] = compat_to_columns(compat_stat_numbers(caller, A), dim);
  [rows, columns] = size(X);
  k = min(double(k), rows);
  if k == 0 || columns == 0
    B = compat_from_columns(compat_stat_blank(X, k, columns), layout);
    index = zeros(size(B));
    return
  end
  % Stable sorts by each key in turn, the least significant first.
  if strcmp(method, 'abs') || strcmp(method, 'auto') && ~isreal(X)
    keys = {angle(double(X)), abs(X)};
  elseif ~isreal(X)
    keys = {imag(X), real(X)};
  elseif isnumeric(X)
    keys = {X};
  else
    keys = {double(X)};
  end
  offsets = rows * (0:columns - 1);
  index = repmat((1:rows)', 1, columns);
  for turn = 1:numel(keys)
    order = compat_stable_order(compat_elements(keys{turn}, index + offsets), direction);
    index = compat_elements(index, order + offsets);
  end
  index = index(1:k, :);
  B = compat_from_columns(compat_elements(X, index + offsets), layout);
  index = compat_from_columns(index, layout);
end
