function varargout = fplot(varargin)
  % Curve of a function, sampled more finely where it bends. Poles are marked, and do not stretch the limits.
  % fplot(f) spans -5 to 5, or the x limits; fplot(f, [from to]). f is a handle, text, or a cell of them.
  % fplot(xt, yt) and fplot(xt, yt, [from to]) draw a parametric curve.
  % h = fplot(ax, ..., lineSpec, name, value)
  % [x, y] = fplot(f, ...) draws nothing.
  % Example:
  %   fplot(@(x) tan(x), [-4 4], 'r', 'LineWidth', 1.5);
  varargout = compat_function_plot('fplot', varargin, nargout);
end
