function varargout = sort(A, varargin)
  % Sort logical values, which stay logical.
  [sorted, order] = sort(double(A), varargin{:});
  varargout = {sorted > 0, order};
end
