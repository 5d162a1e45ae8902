function W = smooth3(V, method, sizes, deviation)
  % Smooth a volume. Beyond its faces, it is taken to go on as it ends.
  % smooth3(V), smooth3(V, 'box' or 'gaussian'), smooth3(V, method, size), smooth3(V, method, size, deviation)
  % size is one odd number or three, 3 unless given, and the Gaussian's deviation is 0.65 unless given.
  % Example:
  %   W = smooth3(rand(4, 4, 4), 'gaussian');
  if nargin < 2
    method = 'box';
  end
  if nargin < 3
    sizes = 3;
  end
  if nargin < 4
    deviation = 0.65;
  end
  if ndims(V) ~= 3 || ~any(numel(sizes) == [1 3]) || any(mod(sizes, 2) ~= 1 | sizes < 1)
    error('graphics:data', 'smooth3 takes a volume with three dimensions, and one odd size or three.');
  end
  gaussian = strcmp(compat_chart_word('The method', method, {'box', 'gaussian'}), 'gaussian');
  W = double(V);
  for k = 1:3
    reach = (sizes(min(k, numel(sizes))) - 1) / 2;
    offsets = -reach:reach;
    weights = exp(-gaussian * offsets .* offsets / (2 * deviation ^ 2));
    shape = [size(W, 1), size(W, 2), size(W, 3)];
    rows = reshape(W, shape(1), []);
    sums = zeros(size(rows));
    for j = 1:numel(offsets)
      sums = sums + weights(j) / sum(weights) * rows(min(max((1:shape(1)) + offsets(j), 1), shape(1)), :);
    end
    W = reshape(sums.', shape([2 3 1]));
  end
end
