function tf = allunique(A, varargin)
  % Tell whether no value of an array is repeated.
  % tf = allunique(A)
  % tf = allunique(A, 'rows')
  % Example:
  %   allunique([1 2 2])
  flags = compat_set_flags('allunique', varargin, {'rows'});
  codes = compat_set_codes(compat_set_items('allunique', A, flags.rows));
  tf = max([0; codes]) == numel(codes);
end
