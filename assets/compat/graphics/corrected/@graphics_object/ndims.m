function out = ndims(h)
  % Count the dimensions of an array of graphics objects.
  % Example:
  %   h = plot(magic(3));
  %   count = ndims(h);
  out = numel(size(h));
end
