function varargout = bar(varargin)
  % Bar chart.
  % bar(y) and bar(x, y) draw a bar for each value, or a group of bars for each row of a matrix. x may hold numbers,
  % dates, categories or names.
  % bar(..., width), bar(..., style) with 'grouped', 'stacked', 'hist' or 'histc', and bar(..., colour)
  % b = bar(ax, ..., name, value) gives a handle for each series. With FaceColor 'flat', CData colours each bar;
  % XEndPoints and YEndPoints are the tips of the bars, and Labels is text to put there.
  % Example:
  %   b = bar({'North', 'South'}, [3 5 2; 4 1 6], 'stacked');
  varargout = compat_bars('bar', varargin, nargout);
end
