function out = flipud(h)
  % Reverse the rows of an array of graphics objects.
  % Example:
  %   h = plot(magic(3));
  %   h = flipud(h);
  places = reshape(1:numel(h), size(h));
  places = flipud(places);
  out = reshape(h(places(:)), size(places));
end
