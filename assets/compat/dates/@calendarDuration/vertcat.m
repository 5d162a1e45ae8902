function x = vertcat(varargin)
  % Stack arrays.
  x = compat_wrapped_cat(1, varargin);
end
