function compat_check_order(x)
  % Refuse to rank the elements of a categorical array that is not ordinal.
  if isa(x, 'categorical') && ~isordinal(x)
    error('categorical: its categories have no order. Make it with ''Ordinal'', true.');
  end
end
