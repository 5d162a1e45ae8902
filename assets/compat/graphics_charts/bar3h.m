function varargout = bar3h(varargin)
  % Horizontal bar chart in three dimensions, with the forms of bar3. The bars grow along y, at places along z.
  % Example:
  %   bar3h(magic(4), 'stacked');
  varargout = compat_bars3('bar3h', varargin, nargout);
end
