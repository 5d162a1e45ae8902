function out = mean(x, varargin)
  % The mean time.
  out = compat_time_centre(@mean, x, varargin);
end
