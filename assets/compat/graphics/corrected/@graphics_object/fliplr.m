function out = fliplr(h)
  % Reverse the columns of an array of graphics objects.
  % Example:
  %   h = plot(magic(3));
  %   h = fliplr(h);
  places = reshape(1:numel(h), size(h));
  places = fliplr(places);
  out = reshape(h(places(:)), size(places));
end
