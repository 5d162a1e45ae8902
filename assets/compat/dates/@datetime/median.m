function out = median(x, varargin)
  % The median time.
  out = compat_time_centre(@median, x, varargin);
end
