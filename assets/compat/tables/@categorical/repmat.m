function x = repmat(x, varargin)
  % Tile the array.
  x = compat_rewrap(x, repmat(compat_unwrap(x), varargin{:}));
end
