function pixels = compat_box_pixels(ax, pixels, spans)
  % The size of the box of a flat axes: all of pixels, unless its shape is fixed. spans are the lengths of x and y.
  if strcmp(get(ax, 'DataAspectRatioMode', 'native'), 'manual')
    ratio = get(ax, 'DataAspectRatio', 'native');
    shape = spans ./ ratio(1:2);
  elseif strcmp(get(ax, 'PlotBoxAspectRatioMode', 'native'), 'manual')
    ratio = get(ax, 'PlotBoxAspectRatio', 'native');
    shape = ratio(1:2);
  else
    return
  end
  pixels = shape * min(pixels ./ shape);
end
