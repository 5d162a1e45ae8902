function x = permute(x, varargin)
  % Reorder the dimensions.
  x = compat_rewrap(x, permute(compat_unwrap(x), varargin{:}));
end
