function span = range(x, varargin)
  % The duration from the least time to the greatest.
  span = max(x, [], varargin{:}) - min(x, [], varargin{:});
end
