function y = medfilt1(x, n, padding)
  % Filter a signal with a moving median.
  % y = medfilt1(x), medfilt1(x, n) over n (3) samples, with zeros beyond the ends; medfilt1(x, n, 'truncate')
  % Example:
  %   y = medfilt1([1, 2, 50, 4, 5]);
  if nargin < 2 || isempty(n)
    n = 3;
  end
  ends = 0;
  if nargin > 2 && strcmp(compat_full_name('medfilt1', 'padding', padding, {'zeropad', 'truncate'}), 'truncate')
    ends = 'shrink';
  end
  y = movmedian(x, n, 'Endpoints', ends);
end
