function d = ceil(d, varargin)
  % Round up to a whole second, or to a unit such as 'minutes'.
  d = compat_duration_round(@ceil, d, varargin);
end
