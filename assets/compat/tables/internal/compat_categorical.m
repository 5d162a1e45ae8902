function c = compat_categorical(codes, names, ordinal)
  % Make a categorical from the places of its elements among some names, with NaN for undefined.
  if any(cellfun('isempty', names))
    error('categorical: the name of a category cannot be empty.');
  end
  c = class(struct('values', codes, 'names', {reshape(names, numel(names), 1)}, 'ordinal', ordinal), 'categorical');
end
