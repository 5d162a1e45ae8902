function [X, args] = compat_observations(caller, A, args, paired)
  % Return the data of cov or corrcoef with a column for each variable. If paired, args starts with the second one.
  X = compat_stat_numbers(caller, A, 'float');
  if paired
    B = compat_stat_numbers(caller, args{1}, 'float');
    args = args(2:end);
    if numel(B) ~= numel(X)
      compat_stat_error(caller, 'the two arrays must have the same number of elements.');
    end
    X = reshape([X(:); B(:)], numel(X), 2);
  elseif ndims(X) > 2
    compat_stat_error(caller, 'the data must be a vector or a matrix.');
  elseif isvector(X) || isequal(size(X), [0, 0])
    X = X(:);
  end
end
