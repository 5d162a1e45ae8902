function y = dct(x)
  % Return the orthonormal discrete cosine transform (type 2) of a vector, or of each column.
  % Example:
  %   y = dct([1, 2, 3, 4]);
  if ~isreal(x)
    y = dct(real(x)) + 1i * dct(imag(x));
    return
  end
  [x, layout] = compat_dim_first(double(x), []);
  n = size(x, 1);
  y = compat_padded_fft(x, 2 * n);
  y = compat_dim_back(real(repmat(compat_cosine_weights(n), 1, size(x, 2)) .* y(1:n, :)), layout);
end
