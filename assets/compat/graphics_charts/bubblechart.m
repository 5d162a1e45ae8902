function varargout = bubblechart(varargin)
  % Bubble chart: a disc for each point, whose area shows a third value.
  % bubblechart(x, y, sizes), bubblechart(x, y, sizes, c) and bubblechart(table, xName, yName, sizeName, colourName)
  % b = bubblechart(ax, ..., name, value). bubblesize and bubblelim set the scale.
  % Example:
  %   bubblechart(1:4, [2 4 3 5], [10 200 50 120]);
  varargout = compat_scatter('bubblechart', varargin, nargout);
end
