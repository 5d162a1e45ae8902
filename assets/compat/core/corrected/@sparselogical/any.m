function tf = any(S, varargin)
  % Tell whether some element of a sparse matrix is nonzero.
  tf = sum(S, varargin{:}) > 0;
end
