function d = round(d, varargin)
  % Round to the nearest whole second, or to a unit such as 'minutes'.
  d = compat_duration_round(@round, d, varargin);
end
