function average = mean(S, varargin)
  % Average the elements of a sparse matrix.
  [dims, args] = compat_stat_dims('mean', S, varargin);
  if isempty(args)
    total = sum(S, dims);
    average = total / (numel(S) / numel(total));
  else
    average = sparse(mean(compat_dense('mean', S), varargin{:}));
  end
end
