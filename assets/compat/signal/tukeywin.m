function w = tukeywin(n, taper)
  % Return a window that is flat between cosine tapers.
  % w = tukeywin(n), tukeywin(n, r) with the share r (0.5) of it tapered
  % Example:
  %   w = tukeywin(8);
  if nargin < 2
    taper = 0.5;
  end
  taper = min(max(taper, 0), 1);
  w = (1 + cos(pi * max(abs(compat_window_span('tukeywin', n)) - 1 + taper, 0) / max(taper, realmin))) / 2;
end
