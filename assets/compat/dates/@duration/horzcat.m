function x = horzcat(varargin)
  % Put arrays side by side.
  x = compat_wrapped_cat(2, varargin);
end
