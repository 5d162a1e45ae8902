function out = colon(varargin)
  % Make a range of datetimes or durations. Nelson looks here, and not in their class, if every operand is an object.
  if ~isdatetime(varargin{1}) && ~isduration(varargin{1})
    error(['colon: a range cannot start at a ', class(varargin{1}), '.']);
  end
  out = compat_time_range(varargin);
end
