function S = sparse(varargin)
  % Make a sparse matrix.
  % sparse(A), sparse(m, n), sparse(i, j, v), sparse(i, j, v, m, n), sparse(i, j, v, m, n, room)
  % Any of i, j and v may be a scalar. Values at one place are added.
  % Example:
  %   sparse([1 2 2], 1, [3 4 5], 2, 2)
  if nargin < 3
    S = builtin('sparse', varargin{:});
    return
  end
  counts = cellfun('prodofsize', varargin(1:3));
  count = max([counts(counts ~= 1), all(counts == 1)]);
  if any(counts ~= count & counts ~= 1)
    compat_stat_error('sparse', 'i, j and v must have the same number of elements, or be scalars.');
  elseif any(counts(1:2) ~= count)
    compat_used('sparse');
  end
  for k = 1:3
    column = reshape(full(varargin{k}), counts(k), 1);
    if counts(k) ~= count
      column = reshape(column(ones(count, 1)), count, 1);
    end
    varargin{k} = column;
  end
  [i, j, v] = varargin{1:3};
  if nargin == 3
    varargin = [varargin, {max([0; i]), max([0; j])}];
  end
  % Nelson takes a zero for an order to erase, at times of the whole matrix.
  kept = v ~= 0;
  if ~all(kept)
    compat_used('sparse');
    varargin(1:3) = {i(kept), j(kept), v(kept)};
  end
  S = builtin('sparse', varargin{:});
  % It also stores the zero that is left where values cancel, and nnz counts it.
  if nnz(S) < nnz(kept)
    [i, j, v, m, n] = IJV(S);
    if any(v == 0)
      S = sparse(i, j, v, m, n);
    end
  end
end
