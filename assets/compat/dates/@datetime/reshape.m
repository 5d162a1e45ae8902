function x = reshape(x, varargin)
  % Give the array another size.
  x = compat_rewrap(x, reshape(compat_unwrap(x), varargin{:}));
end
