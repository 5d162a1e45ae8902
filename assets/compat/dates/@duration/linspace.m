function varargout = linspace(a, b, varargin)
  % Evenly spaced times from a to b.
  varargout = compat_wrapped_apply(@linspace, {a, b}, varargin, 1);
end
