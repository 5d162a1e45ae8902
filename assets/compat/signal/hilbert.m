function z = hilbert(x, n)
  % Return the analytic signal, whose imaginary part is the Hilbert transform of x.
  % z = hilbert(x), hilbert(x, n). abs(z) is the envelope. A matrix has a signal in each column.
  % Example:
  %   z = hilbert(cos(2 * pi * (0:15) / 8));
  asRow = isrow(x);
  x = real(compat_signal_columns(x));
  if nargin < 2 || isempty(n)
    n = size(x, 1);
  end
  k = (0:n - 1)';
  gain = (k < n / 2) + (k > 0 & k <= n / 2);
  z = ifft(compat_padded_fft(x(1:min(n, end), :), n) .* repmat(gain, 1, size(x, 2)));
  if asRow
    z = z.';
  end
end
