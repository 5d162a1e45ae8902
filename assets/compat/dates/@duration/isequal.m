function answer = isequal(varargin)
  % Tell whether arrays are equal.
  answer = compat_wrapped_equal(@isequal, varargin);
end
