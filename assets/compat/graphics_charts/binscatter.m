function varargout = binscatter(varargin)
  % Density of many points, as tiles coloured by their counts, with a colour bar.
  % h = binscatter(ax, x, y, nbins, name, value) is a tiled histogram2, and takes its options.
  % Example:
  %   binscatter(sin(1:900), cos(1.3 * (1:900)), 20);
  h = histogram2(varargin{:}, 'DisplayStyle', 'tile', 'EdgeColor', 'none');
  colorbar(get(h, 'Parent'));
  varargout = compat_chart_outputs(nargout, h);
end
