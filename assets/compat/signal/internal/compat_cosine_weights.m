function weights = compat_cosine_weights(n)
  % Return the factors between a cosine transform of n points and a Fourier transform of twice as many.
  k = (0:n - 1)';
  weights = sqrt((1 + (k > 0)) / n) .* exp(-0.5i * pi * k / n);
end
