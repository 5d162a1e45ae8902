function X = compat_padded_fft(x, n)
  % Return n evenly spaced samples of the spectrum of each column, which is padded or folded to that length.
  [rows, count] = size(x);
  X = zeros(n, count);
  for first = 1:n:rows
    last = min(first + n - 1, rows);
    X(1:last - first + 1, :) = X(1:last - first + 1, :) + x(first:last, :);
  end
  if n > 1
    X = fft(X);
  end
end
