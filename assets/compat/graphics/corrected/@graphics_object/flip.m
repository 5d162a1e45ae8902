function out = flip(h, varargin)
  % Reverse an array of graphics objects.
  % Example:
  %   h = plot(magic(3));
  %   h = flip(h);
  places = reshape(1:numel(h), size(h));
  places = flip(places, varargin{:});
  out = reshape(h(places(:)), size(places));
end
