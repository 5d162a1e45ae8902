function b = fir1(n, edges, varargin)
  % Design a filter of finite impulse response by the window method.
  % b = fir1(n, Wn), fir1(n, Wn, kind), fir1(..., window), fir1(..., 'noscale'); Wn and kind are as for butter.
  % The window has n + 1 points, and is Hamming's by default. 'high' and 'stop' raise an odd n by one.
  % Example:
  %   b = fir1(20, 0.3);
  isWindow = cellfun(@isnumeric, varargin);
  words = cellfun(@char, varargin(~isWindow), 'UniformOutput', false);
  kind = compat_filter_kind('fir1', edges, words(~strcmpi(words, 'scale') & ~strcmpi(words, 'noscale')));
  if any(strcmp(kind, {'high', 'stop'})) && mod(n, 2) == 1
    warning('fir1:order', 'fir1: a filter that passes the highest frequency needs an even order. It was raised by 1.');
    n = n + 1;
  end
  window = hamming(n + 1);
  if any(isWindow)
    window = varargin{find(isWindow, 1)};
  end
  if numel(window) ~= n + 1
    error('fir1:window', sprintf('fir1: the window must have %d points.', n + 1));
  end
  m = (0:n) - n / 2;
  b = edges(end) * sinc(edges(end) * m) - (numel(edges) - 1) * edges(1) * sinc(edges(1) * m);
  if any(strcmp(kind, {'high', 'stop'}))
    b = (m == 0) - b;
  end
  b = b .* reshape(window, 1, []);
  if ~any(strcmpi(words, 'noscale'))
    passed = struct('low', 0, 'high', 1, 'bandpass', mean(edges), 'stop', 0);
    b = b / abs(sum(b .* exp(-1i * pi * passed.(kind) * m)));
  end
end
