function outputs = compat_color_planes(colors, shape, count)
  % Rows of colours in the shape that they came in: whole, or as three planes if more than one output is wanted.
  if count <= 1
    outputs = {reshape(colors, shape)};
  else
    shape(end) = 1;
    outputs = {reshape(colors(:, 1), shape), reshape(colors(:, 2), shape), reshape(colors(:, 3), shape)};
  end
end
