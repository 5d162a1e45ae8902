function grey = rgb2gray(rgb)
  % Convert an m-by-n-by-3 image, or a colormap, to its luminance by ITU-R BT.601. An image keeps its class.
  % Example:
  %   grey = rgb2gray(cat(3, 1, 0.5, 0));
  weights = [0.298936021293775; 0.587043074451121; 0.114020904255103];
  if ndims(rgb) == 3 && size(rgb, 3) == 3
    grey = cast(reshape(double(reshape(rgb, [], 3)) * weights, size(rgb, 1), size(rgb, 2)), class(rgb));
  elseif ndims(rgb) == 2 && size(rgb, 2) == 3
    grey = repmat(min(double(rgb) * weights, 1), 1, 3);
  else
    error('graphics:color', 'rgb2gray takes an m-by-n-by-3 image, or a colormap with three columns.');
  end
end
