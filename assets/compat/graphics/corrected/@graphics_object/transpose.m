function out = transpose(h)
  % Transpose an array of graphics objects.
  % Example:
  %   h = plot(magic(3));
  %   h = h.';
  places = reshape(1:numel(h), size(h));
  places = places.';
  out = reshape(h(places(:)), size(places));
end
