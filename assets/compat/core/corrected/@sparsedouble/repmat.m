function C = repmat(S, varargin)
  % Repeat a sparse matrix.
  C = kron(ones(varargin{:}), S);
end
