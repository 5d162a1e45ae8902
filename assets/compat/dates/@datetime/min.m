function varargout = min(varargin)
  % The least elements, leaving missing ones out.
  varargout = compat_wrapped_extreme(@min, varargin, nargout);
end
