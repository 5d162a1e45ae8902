function varargout = rose(varargin)
  % Histogram of angles in radians, drawn as outlines on a polar grid.
  % rose(theta) has 20 bins; rose(theta, nbins), rose(theta, centres), h = rose(ax, ...)
  % [t, r] = rose(...) draws nothing, and gives the outline for polar(t, r).
  % Example:
  %   rose(2 * sin(1:200), 12);
  [ax, args] = compat_axes_argument(varargin);
  args{end + 1} = 20;
  if isscalar(args{2})
    edges = linspace(0, 2 * pi, args{2} + 1);
  else
    centres = sort(mod(args{2}(:)', 2 * pi));
    edges = ([centres(end) - 2 * pi, centres] + [centres, centres(1) + 2 * pi]) / 2;
  end
  counts = histcounts(edges(1) + mod(args{1}(:) - edges(1), 2 * pi), edges);
  none = zeros(size(counts));
  t = reshape([none; edges(1:end - 1); edges(2:end); none], 1, []);
  r = reshape([none; counts; counts; none], 1, []);
  if nargout == 2
    varargout = {t, r};
  else
    parent = repmat({ax}, 1, numel(ax));
    varargout = compat_chart_outputs(nargout, polar(parent{:}, t, r));
  end
end
