function answer = issorted(x, varargin)
  % Tell whether the elements are in order.
  answer = issorted(compat_unwrap(x), varargin{:});
end
