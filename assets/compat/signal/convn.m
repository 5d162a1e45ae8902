function C = convn(A, B, shape)
  % Convolve two arrays of any number of dimensions.
  % C = convn(A, B), convn(A, B, shape) with 'full' (default), 'same' or 'valid'
  % Example:
  %   C = convn(ones(3, 3, 3), ones(2, 2, 2), 'same');
  if nargin < 3
    shape = 'full';
  end
  shape = compat_full_name('convn', 'shape', shape, {'full', 'same', 'valid'});
  count = max(ndims(A), ndims(B));
  a = [size(A), ones(1, count - ndims(A))];
  b = [size(B), ones(1, count - ndims(B))];
  % Each element of B adds a shifted copy of A.
  strides = cumprod([1, a + b - 1]);
  places = {0, 0};
  for k = 1:count
    places = {reshape(places{1} + strides(k) * (0:a(k) - 1), [], 1), ...
      reshape(places{2} + strides(k) * (0:b(k) - 1), [], 1)};
  end
  C = zeros(strides(end), 1);
  for k = 1:numel(B)
    at = 1 + places{1} + places{2}(k);
    C(at) = C(at) + double(B(k)) * double(A(:));
  end
  ranges = cell(1, count);
  for k = 1:count
    parts = struct('full', 1:a(k) + b(k) - 1, 'same', floor(b(k) / 2) + (1:a(k)), 'valid', b(k):a(k));
    ranges{k} = parts.(shape);
  end
  C = reshape(C, a + b - 1);
  C = C(ranges{:});
end
