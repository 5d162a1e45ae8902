function count = numunique(A, varargin)
  % Count the different values of an array.
  % n = numunique(A)
  % n = numunique(A, 'rows')
  % Example:
  %   numunique([1 2 2])
  flags = compat_set_flags('numunique', varargin, {'rows'});
  count = max([0; compat_set_codes(compat_set_items('numunique', A, flags.rows))]);
end
