function x = idct(y)
  % Return the inverse of dct.
  % Example:
  %   x = idct(dct([1, 2, 3, 4]));
  if ~isreal(y)
    x = idct(real(y)) + 1i * idct(imag(y));
    return
  end
  [y, layout] = compat_dim_first(double(y), []);
  n = size(y, 1);
  x = compat_padded_fft(repmat(compat_cosine_weights(n), 1, size(y, 2)) .* y, 2 * n);
  x = compat_dim_back(real(x(1:n, :)), layout);
end
