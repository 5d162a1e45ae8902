function B = flip(A, dim)
  % Reverse the order of elements along a dimension.
  % flip(A), flip(A, dim)
  % Example:
  %   flip([1 2; 3 4], 2)
  if nargin < 2
    dim = compat_stat_dim('flip', A, {});
  else
    dim = compat_stat_dim('flip', A, {dim});
  end
  B = A;
  if size(A, dim) > 1 && ~isempty(A)
    index = compat_colons(A);
    index{dim} = size(A, dim):-1:1;
    B = A(index{:});
  end
end
