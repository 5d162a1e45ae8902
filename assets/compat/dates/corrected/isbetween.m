function answer = isbetween(x, low, high, varargin)
  % Tell which elements lie between two bounds.
  % isbetween(x, low, high) takes the closed interval, for numbers, tables, datetimes or durations.
  % isbetween(x, low, high, kind) takes 'closed', 'open', 'openleft', 'openright', 'closedleft' or 'closedright'.
  %
  % Example:
  %   isbetween(datetime(2024, 3, 1:3), '2024-03-02', '2024-03-31')
  if ~compat_is_wrapped(x)
    answer = builtin('isbetween', x, low, high, varargin{:});
    return
  end
  compat_used('isbetween');
  kind = 'closed';
  if nargin > 4
    error('isbetween: times take only the kind of interval after their bounds.');
  elseif nargin == 4
    kinds = {'closed', 'open', 'openleft', 'openright', 'closedleft', 'closedright'};
    kind = compat_one_of('isbetween', 'an interval', varargin{1}, kinds);
  end
  answer = (x > low | (x == low & any(strcmp(kind, {'closed', 'openright', 'closedleft'})))) & ...
           (x < high | (x == high & any(strcmp(kind, {'closed', 'openleft', 'closedright'}))));
end
