function varargout = histogram(varargin)
  % Histogram of numbers, dates or categories.
  % histogram(x), histogram(x, nbins), histogram(x, edges), histogram('BinEdges', edges, 'BinCounts', counts)
  % histogram(c), histogram(c, categories), histogram('Categories', names, 'BinCounts', counts)
  % h = histogram(ax, ..., name, value) takes the options of histcounts, DisplayStyle ('bar' or 'stairs'),
  % Orientation, and the face and edge properties. Values holds the heights of the bars.
  % Example:
  %   h = histogram(sin(1:500), 20, 'Normalization', 'pdf');
  varargout = compat_histogram('histogram', varargin, nargout);
end
