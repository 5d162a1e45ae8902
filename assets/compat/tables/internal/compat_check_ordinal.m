function compat_check_ordinal(before, after)
  % Refuse a category that an ordinal array lacks, since it has no place in the order.
  if isa(before, 'categorical') && isordinal(before) && numel(categories(after)) > numel(categories(before))
    names = categories(after);
    error(['categorical: ''', names{end}, ''' is not a category of this ordinal array. Add it with addcats.']);
  end
end
