function varargout = max(varargin)
  % The greatest elements, leaving missing ones out.
  varargout = compat_wrapped_extreme(@max, varargin, nargout);
end
