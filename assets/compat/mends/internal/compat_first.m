function first = compat_first(first, varargin)
  % Return the first input. Nelson passes on every output that a function declares.
end
