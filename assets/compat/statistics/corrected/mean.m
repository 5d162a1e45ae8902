function M = mean(A, varargin)
  % Average of the values of an array.
  % M = mean(A) works along the first dimension whose length is not 1. The mean of no values is NaN.
  % M = mean(A, dim), mean(A, vecdim) and mean(A, 'all') choose the dimensions.
  % M = mean(..., type) gives the class of M: 'default', 'double' or 'native'.
  % M = mean(..., 'omitnan') leaves NaN out.
  % M = mean(..., 'Weights', W) weights the values; W has one for each value of a slice, or the size of A.
  % Example:
  %   mean([1 2; NaN 6], 'all', 'omitnan')
  if nargin == 1 && isfloat(A) && isreal(A) && ~isempty(A) && ~issparse(A)
    M = builtin('mean', A);
    return
  end
  compat_used('mean');
  [dims, args] = compat_stat_dims('mean', A, varargin);
  [kind, omit, args] = compat_stat_output_type(args);
  options = compat_stat_options('mean', args, struct('Weights', []));
  [X, layout] = compat_to_columns(compat_stat_numbers('mean', A, 'float'), dims);
  if strcmp(kind, 'double')
    X = double(X);
  end
  if isempty(options.Weights)
    M = compat_column_mean(X, omit);
  else
    M = mean_weighted(X, layout, options.Weights, omit);
  end
  M = compat_from_columns(M, layout);
  if strcmp(kind, 'native') && isinteger(A)
    M = cast(M, class(A));
  end
end

function M = mean_weighted(X, layout, W, omit)
  W = compat_stat_numbers('mean', W, 'real');
  if isvector(W) && numel(W) == size(X, 1)
    W = repmat(W(:), 1, size(X, 2));
  elseif numel(W) == numel(X) && isequal(size(W), layout.shape(1:ndims(W)))
    W = compat_to_columns(W, layout.dims);
  else
    compat_stat_error('mean', 'Weights must have one number for each value of a slice, or the size of the data.');
  end
  if any(W(:) < 0)
    compat_stat_error('mean', 'Weights must not be negative.');
  end
  W(omit & isnan(X)) = NaN;
  M = compat_column_sum(W .* X, omit) ./ compat_column_sum(W, omit);
end
