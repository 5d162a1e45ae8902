function varargout = spdiags(B, d, m, n)
  % Extract the diagonals of a matrix, or make a sparse matrix from diagonals.
  % [B, d] = spdiags(A), B = spdiags(A, d), S = spdiags(B, d, A), S = spdiags(B, d, m, n)
  % Element (i, j) is in row j of B, or in row i if the matrix has more columns than rows.
  % Example:
  %   S = spdiags(ones(5, 1) * [1, -2, 1], -1:1, 5, 5);
  narginchk(1, 4);
  i = [];
  j = [];
  values = [];
  if nargin < 4
    A = B;
    if nargin == 3
      A = m;
    end
    [m, n] = size(A);
    [i, j, values] = find(A);
  end
  i = i(:);
  j = j(:);
  values = double(values(:));
  if nargin == 1
    d = unique(j - i);
  end
  found = d(:);
  if nargin < 3
    result = zeros(min(m, n), numel(d));
    rows = i + (j - i) * (m >= n);
    for k = 1:numel(d)
      on = j - i == d(k);
      result(rows(on), k) = values(on);
    end
    varargout = {result, found};
    return
  end
  B = full(double(B));
  B = repmat(B, 1 + (size(B) == 1) .* ([min(m, n), numel(d)] - 1));
  if size(B, 2) < numel(d)
    error('spdiags:size', 'spdiags: B must have a column for each diagonal in d.');
  end
  for k = 1:numel(d)
    kept = j - i ~= d(k) | nargin == 4;
    rows = (max(1, 1 - d(k)):min(m, n - d(k)))';
    source = rows + d(k) * (m >= n);
    if any(source > size(B, 1))
      error('spdiags:size', 'spdiags: the columns of B are too short for the diagonals.');
    end
    i = [i(kept, :); rows];
    j = [j(kept, :); rows + d(k)];
    values = [values(kept, :); B(source, k)];
  end
  kept = values ~= 0;
  result = sparse(m, n);
  if any(kept)
    result = sparse(i(kept), j(kept), values(kept), m, n);
  end
  varargout = {result, found};
end
