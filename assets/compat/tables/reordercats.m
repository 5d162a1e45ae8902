function c = reordercats(c, order)
  % Put the categories of a categorical array in another order.
  % reordercats(c) sorts them. reordercats(c, order) takes their names or their numbers.
  %
  % Example:
  %   categories(reordercats(categorical({'high', 'low'}), {'low', 'high'}))
  names = categories(c);
  if nargin < 2
    [~, order] = sort(compat_column_ranks(names));
  elseif ~isnumeric(order)
    order = compat_category_places('reordercats', c, order);
  end
  if ~isequal(sort(order(:)), (1:numel(names))')
    error(['reordercats: the order must hold each category once: ', compat_listed(names), '.']);
  end
  c = setcats(c, names(order));
end
