function y = interpft(x, n, dim)
  % Resample a periodic signal at n evenly spaced points, by its Fourier series.
  % y = interpft(x, n), interpft(x, n, dim)
  % Example:
  %   y = interpft(sin(2 * pi * (0:7) / 8), 32);
  narginchk(2, 3);
  if nargin < 3
    dim = [];
  end
  if ~isscalar(n) || n < 1 || n ~= fix(n)
    error('interpft:count', 'interpft: n must be a positive whole number.');
  end
  [x, layout] = compat_dim_first(x, dim);
  m = size(x, 1);
  % Going through a multiple of n that exceeds m makes a shorter result exact samples of the same series.
  stride = floor(m / n) + 1;
  half = floor(m / 2);
  spectrum = fft(x, [], 1) * (n * stride / m);
  if mod(m, 2) == 0
    spectrum(half + 1, :) = spectrum(half + 1, :) / 2;
  end
  y = ifft([spectrum(1:half + 1, :); zeros(n * stride - 2 * half - 1, size(x, 2)); spectrum(m - half + 1:m, :)], [], 1);
  if isreal(x)
    y = real(y);
  end
  y = compat_dim_back(y(1:stride:end, :), layout);
end
