function x = flip(x, varargin)
  % Reverse the order along a dimension.
  x = compat_rewrap(x, flip(compat_unwrap(x), varargin{:}));
end
