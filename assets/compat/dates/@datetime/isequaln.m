function answer = isequaln(varargin)
  % Tell whether arrays are equal, taking missing values as equal.
  answer = compat_wrapped_equal(@isequaln, varargin);
end
