function varargout = plot(varargin)
  % Draw lines through points.
  % plot(y), plot(x, y) or plot(x, y, 'r--o'), any number of times over, with an axes first and pairs of properties last
  % plot(table, yName) and plot(table, xName, yName) take the variables of a table.
  % Matrices give a line for each column, and plot(z) draws complex numbers in their plane.
  % The data may be numbers, datetimes, durations or categoricals.
  % Example:
  %   plot(1:3, [2 4 3], 'o-', 'linewidth', 2);
  made = compat_plot('plot', varargin, 2, '');
  varargout = {};
  if nargout > 0
    varargout = {made};
  end
end
