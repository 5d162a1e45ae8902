function y = round(x, varargin)
  % Round to the nearest whole number, or to a number of digits.
  % round(x), round(x, n), round(x, n, 'decimals'), round(x, n, 'significant')
  % round(..., 'TieBreaker', 'fromzero' | 'tozero' | 'even' | 'odd' | 'plusinf' | 'minusinf')
  % Example:
  %   round(pi, 2)
  %   round(12345, 2, 'significant')
  if nargin == 1
    y = builtin('round', x);
  else
    compat_used('round');
    y = compat_round(x, varargin);
  end
end
