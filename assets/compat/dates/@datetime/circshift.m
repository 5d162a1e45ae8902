function x = circshift(x, varargin)
  % Shift the elements round.
  x = compat_rewrap(x, circshift(compat_unwrap(x), varargin{:}));
end
