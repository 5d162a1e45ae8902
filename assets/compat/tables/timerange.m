function range = timerange(first, last, kind)
  % Choose the rows of a timetable between two times, as in TT(timerange(first, last), :).
  % range = timerange(first, last), timerange(first, last, kind). The times may be text.
  % kind: 'openright' (default), 'openleft', 'open' or 'closed'
  % Example:
  %   TT = timetable(hours([1; 2; 3]), [20; 21; 19]);
  %   TT(timerange(hours(1), hours(3)), :)
  narginchk(2, 3);
  if nargin < 3
    kind = 'openright';
  end
  kind = compat_one_of('timerange', 'a kind of interval', kind, {'openright', 'openleft', 'open', 'closed'});
  range = struct('ends', {{first, last}}, 'kind', kind);
end
