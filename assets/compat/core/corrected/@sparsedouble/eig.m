function varargout = eig(S, varargin)
  % Find the eigenvalues of a sparse matrix, by way of a full copy.
  varargout = cell(1, max(nargout, 1));
  [varargout{:}] = eig(compat_dense('eig', S), varargin{:});
end
