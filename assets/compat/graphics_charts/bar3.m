function varargout = bar3(varargin)
  % Bar chart in three dimensions, with a series along y for each column.
  % bar3(Z), bar3(y, Z), bar3(..., width), bar3(..., colour)
  % bar3(..., style) takes 'detached', 'grouped' or 'stacked'.
  % b = bar3(ax, ..., name, value) gives a handle for each series.
  % Example:
  %   bar3(magic(4), 0.6);
  varargout = compat_bars3('bar3', varargin, nargout);
end
