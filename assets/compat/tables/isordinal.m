function answer = isordinal(c)
  % Tell whether the categories of a categorical array have an order.
  %
  % Example:
  %   isordinal(categorical([1, 2], 'Ordinal', true))
  inner = compat_categorical_inner('isordinal', c);
  answer = inner.ordinal;
end
