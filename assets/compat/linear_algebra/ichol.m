function L = ichol(A, options)
  % Return the incomplete Cholesky factor of a sparse matrix, with no fill.
  % L = ichol(A), ichol(A, options) with the fields diagcomp, and shape ('lower' or 'upper')
  % The type 'ict' and michol are not supported.
  % Example:
  %   L = ichol(sparse([4, 1, 0; 1, 4, 1; 0, 1, 4]));
  settings = struct('type', 'nofill', 'michol', 'off', 'diagcomp', 0, 'shape', 'lower', 'droptol', 0);
  if nargin > 1
    settings = compat_set_options('ichol', settings, {options});
  end
  n = size(A, 1);
  if ~issparse(A) || size(A, 2) ~= n
    error('ichol:matrix', 'ichol: the matrix must be sparse and square.');
  elseif ~strcmpi(settings.type, 'nofill') || compat_is_on(settings.michol)
    error('ichol:option', 'ichol: only the type ''nofill'' is supported, without michol.');
  elseif strcmpi(settings.shape, 'upper')
    settings.shape = 'lower';
    L = ichol(A', settings)';
    return
  end
  [i, j, v] = find(A);
  lower = i >= j;
  i = i(lower);
  j = j(lower);
  v = v(lower) .* (1 + settings.diagcomp * (i == j));
  starts = [find(i == j); numel(v) + 1];
  column = zeros(n, 1);
  for k = 1:n
    if numel(starts) <= n || ~(real(v(starts(k))) > 0)
      error('ichol:pivot', 'ichol: a pivot is not positive. Shift the diagonal with the option diagcomp.');
    end
    at = (starts(k):starts(k + 1) - 1)';
    v(at) = v(at) / sqrt(real(v(starts(k))));
    column(i(at)) = v(at);
    for row = i(at(2:end, 1))'
      later = (starts(row):starts(row + 1) - 1)';
      v(later) = v(later) - column(i(later)) * column(row)';
    end
    column(i(at)) = 0;
  end
  L = sparse(i, j, v, n, n);
end
