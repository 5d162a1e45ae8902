function heading = compat_stream_heading(place, components, rulers, strides, last)
  % The direction of a field, as unit steps in grid indices, at places that are given in such indices.
  [count, dimensions] = size(place);
  low = floor(place);
  low(~(low >= 1)) = 1;
  low = min(low, last - 1);
  share = place - low;
  index = 1 + (low - 1) * strides(1:dimensions)';
  weights = ones(count, 1);
  for k = 1:dimensions
    index = [index, index + strides(k)];
    upper = share(:, k) * ones(1, size(weights, 2));
    weights = [weights .* (1 - upper), weights .* upper];
  end
  heading = zeros(count, dimensions);
  for k = 1:dimensions
    heading(:, k) = (reshape(components(index(:), k), count, []) .* weights) * ones(2 ^ dimensions, 1) ...
      ./ (rulers{k}(low(:, k) + 1) - rulers{k}(low(:, k)));
  end
  heading = heading ./ sqrt((heading .* heading) * ones(dimensions));
end
