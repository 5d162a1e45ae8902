function h = freqs(b, a, w)
  % Return the frequency response of an analog filter.
  % h = freqs(b, a, w), at two or more frequencies w in radians a second. It does not choose frequencies, or plot.
  % Example:
  %   h = freqs(1, [1, 1], logspace(-1, 1, 5));
  if nargin < 3 || numel(w) < 2
    error('freqs:frequencies', 'freqs: give a vector of frequencies, such as logspace(-1, 3, 200).');
  end
  h = polyval(b, 1i * w) ./ polyval(a, 1i * w);
end
