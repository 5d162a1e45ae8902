function rgb = compat_map_colors(scale, values)
  % A row of red, green and blue for each value, or of NaN for a NaN. scale is from compat_color_scale.
  count = size(scale.map, 1);
  shift = ~isfloat(values);
  values = double(values(:));
  if scale.direct
    index = floor(values) + shift;
  else
    limits = scale.limits;
    if scale.log
      values(values <= 0) = limits(1);
      values = log(values);
      limits = log(limits);
    end
    index = floor((values - limits(1)) / (limits(2) - limits(1)) * count) + 1;
  end
  index(index < 1) = 1;
  index(index > count) = count;
  index(isnan(index)) = count + 1;
  map = [scale.map; NaN(1, 3)];
  rgb = map(index, :);
end
