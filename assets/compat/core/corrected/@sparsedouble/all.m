function tf = all(S, varargin)
  % Tell whether every element of a sparse matrix is nonzero.
  counts = full(sum(S ~= 0, varargin{:}));
  tf = sparse(counts * numel(counts) == numel(S));
end
