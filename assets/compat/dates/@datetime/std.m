function d = std(t, varargin)
  % The standard deviation of datetimes, as a duration.
  d = std(t - min(t(:)), varargin{:});
end
