function out = squareform(in)
  % Turn a vector of distances from pdist into a symmetric matrix, or such a matrix into the vector.
  % Example:
  %   squareform([1 2 3])
  n = (1 + sqrt(1 + 8 * numel(in))) / 2;
  if isvector(in) && n == fix(n)
    out = zeros(n, n);
    out(find(tril(ones(n, n), -1))) = double(in);
    out = cast(out + out.', class(in));
  elseif ~isvector(in) && size(in, 1) == size(in, 2) && ~any(diag(in))
    out = reshape(in(tril(ones(size(in)), -1) > 0), 1, []);
  else
    compat_stat_error('squareform', ...
      'give a vector of n * (n - 1) / 2 values, or a square matrix with a zero diagonal.');
  end
end
