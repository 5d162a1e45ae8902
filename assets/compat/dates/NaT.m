function t = NaT(varargin)
  % Make an array of missing datetimes.
  % t = NaT, NaT(n), NaT(m, n, ...) or NaT(sizes), followed by the options Format and TimeZone of datetime
  %
  % Example:
  %   t = NaT(1, 3);
  %   t(2) = datetime(2024, 3, 1)
  count = 0;
  while count < nargin && isnumeric(varargin{count + 1})
    count = count + 1;
  end
  t = compat_datetime(NaN(varargin{1:count}), 'default', '');
  if count < nargin
    t = datetime(t, varargin{count + 1:end});
  end
end
