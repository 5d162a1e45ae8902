function varargout = sortrows(x, varargin)
  % Sort the rows.
  varargout = compat_wrapped_apply(@sortrows, {x}, varargin, nargout);
end
