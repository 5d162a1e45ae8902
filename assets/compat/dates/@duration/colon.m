function out = colon(varargin)
  % Times from a first to a last, in steps of a number of days.
  out = compat_time_range(varargin);
end
