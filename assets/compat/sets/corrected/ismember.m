function varargout = ismember(A, B, varargin)
  % Tell which elements of one array are in another, and where.
  % [found, place] = ismember(A, B)
  % [found, place] = ismember(A, B, 'rows')
  % place is the lowest index in B, or 0. The method is a sort of both arrays together.
  % Example:
  %   [found, place] = ismember([5 3 4 2], [2 4 4 4 6 8])
  % Nelson's own compares every pair, which is the quickest way for a few elements.
  if nargin == 2 && nargout < 2 && numel(A) < 32 && ~isempty(A) && ~isempty(B) && ...
     ((isdouble(A) && isdouble(B) && isreal(A) && isreal(B) && ~issparse(A) && ~issparse(B)) || ...
      (ischar(A) && size(A, 1) == 1 && iscellstr(B)))
    varargout = {builtin('ismember', A, B)};
    return
  end
  compat_used('ismember');
  flags = compat_set_flags('ismember', varargin, {'rows'});
  pair = compat_set_pair('ismember', A, B, flags.rows);
  if flags.rows
    pair.sizeA = size(pair.a);
  end
  place = reshape(pair.firstB(pair.a), pair.sizeA);
  found = place > 0;
  varargout = {found, place};
end
