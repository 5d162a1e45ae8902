function x = repelem(x, varargin)
  % Repeat each element.
  x = compat_rewrap(x, repelem(compat_unwrap(x), varargin{:}));
end
