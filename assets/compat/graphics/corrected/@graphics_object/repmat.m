function out = repmat(h, varargin)
  % Repeat an array of graphics objects.
  % Example:
  %   h = plot(magic(3));
  %   h = repmat(h, 1, 2);
  places = reshape(1:numel(h), size(h));
  places = repmat(places, varargin{:});
  out = reshape(h(places(:)), size(places));
end
