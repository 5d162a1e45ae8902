function order = compat_order(keys)
  % Give the column of places that sorts real numbers upwards, with ties in their first order.
  order = zeros(0, 1);
  if ~isempty(keys)
    order = compat_stable_order(keys(:), 'ascend');
  end
end
