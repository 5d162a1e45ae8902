function out = interp1(x, samples, queries, varargin)
  % Interpolate samples that were taken at these times.
  out = compat_time_interp(x, samples, queries, varargin);
end
