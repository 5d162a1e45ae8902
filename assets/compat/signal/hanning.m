function w = hanning(n, sampling)
  % Return a Hann window without its zeros at the ends.
  % w = hanning(n), hanning(n, 'periodic'), which starts with a zero
  % Example:
  %   w = hanning(8);
  w = (1 + cos(pi * compat_window_span('hanning', n) * (n - 1) / (n + 1))) / 2;
  if nargin > 1 && strcmp(compat_full_name('hanning', 'sampling', sampling, {'symmetric', 'periodic'}), 'periodic')
    w = (1 - cos(2 * pi * (0:n - 1)' / n)) / 2 + (n == 1);
  end
end
