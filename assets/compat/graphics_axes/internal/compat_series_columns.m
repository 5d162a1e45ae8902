function values = compat_series_columns(values, shape)
  % Numbers with a column for each line, or one for all, for the shape that compat_series_shape gives.
  if shape(1) == 1
    values = reshape(values, 1, []);
  elseif isvector(values)
    values = reshape(values, [], 1); % values(:) takes many times as long
  elseif shape(3)
    values = values';
  end
end
