function tf = xor(A, B)
  % Tell where exactly one of two arrays is nonzero.
  % xor(A, B), where a dimension of size 1 expands to match the other array
  % Example:
  %   xor([true; false], [true false])
  if ~isscalar(B) && ~isscalar(A) && ~isequal(size(A), size(B))
    compat_used('xor');
    [A, B] = compat_broadcast('xor', A, B);
  end
  tf = builtin('xor', A, B);
end
