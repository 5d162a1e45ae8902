function varargout = sort(x, varargin)
  % Sort the elements, with missing ones last.
  varargout = compat_wrapped_apply(@sort, {x}, varargin, nargout);
end
