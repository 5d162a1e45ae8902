function tf = any(S, varargin)
  % Tell whether some element of a sparse matrix is nonzero.
  tf = sum(S ~= 0, varargin{:}) > 0;
end
