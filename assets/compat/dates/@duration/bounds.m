function varargout = bounds(x, varargin)
  % The least and the greatest times.
  least = min(x, [], varargin{:});
  greatest = max(x, [], varargin{:});
  varargout = {least, greatest};
end
