function d = floor(d, varargin)
  % Round down to a whole second, or to a unit such as 'minutes'.
  d = compat_duration_round(@floor, d, varargin);
end
