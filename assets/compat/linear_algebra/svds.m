function varargout = svds(A, k, which)
  % Return the largest singular values, by default six.
  % s = svds(A, k), svds(A, k, 'smallest'); [U, S, V] = svds(...)
  % Method: the full decomposition, so A must fit in memory as a dense matrix.
  % Example:
  %   s = svds(magic(4), 2);
  if nargin < 2
    k = 6;
  end
  if ~compat_stat_is_count(k, 1)
    error('svds:count', 'svds: k must be a positive whole number.');
  end
  count = min(size(A));
  kept = 1:min(k, count);
  if nargin > 2 && strcmp(compat_full_name('svds', 'choice', which, {'largest', 'smallest'}), 'smallest')
    kept = kept + count - numel(kept);
  end
  [U, S, V] = svd(full(A), 'econ');
  varargout = {U(:, kept), S(kept, kept), V(:, kept)};
  if nargout < 2
    varargout = {diag(S(kept, kept))};
  end
end
