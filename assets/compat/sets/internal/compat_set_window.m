function varargout = compat_set_window(sorted, centres, reach)
  % Give the first and last place in an ascending column of the values within reach of each centre.
  count = numel(sorted);
  % Ties keep their order, so the side on which a bound is stacked decides its ties.
  order = compat_order([centres - reach; sorted; centres + reach]);
  passed = zeros(size(order));
  passed(order) = cumsum(double(order > numel(centres) & order <= numel(centres) + count));
  low = reshape(passed(1:numel(centres)), [], 1) + 1;
  high = reshape(passed(numel(centres) + count + 1:end), [], 1);
  high(isnan(centres)) = 0;
  varargout = {low, high};
end
