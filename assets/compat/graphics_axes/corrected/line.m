function varargout = line(varargin)
  % Add lines to an axes, without clearing it.
  % line(x, y), line(x, y, z) or line('XData', x, 'YData', y), with an axes first and pairs of properties last
  % Matrices give a line for each column.
  % Example:
  %   line([0 1], [1 2], 'color', 'r', 'linestyle', '--');
  [parent, args] = compat_axes_argument(varargin);
  count = 0;
  while count < min(3, numel(args)) && ~ischar(args{count + 1}) && ~isa(args{count + 1}, 'string') ...
      && ~isstruct(args{count + 1})
    count = count + 1;
  end
  if count == 1
    error('graphics:data', 'line: give x and y, or x, y and z.');
  end
  data = args(1:count);
  pairs = args(count + 1:end);
  if isempty(parent)
    parent = gca();
  end
  if count == 0
    data = {[0 1], [0 1]};
    pairs = [{'Color', [0 0 0]}, pairs];
  end
  series = compat_plot_series('line', {data, struct()}, numel(data));
  shape = series{3};
  if shape(2) <= 1
    series{2} = struct('Color', [0 0.447 0.741]);
    series{3} = [shape(1), 1, shape(3:4)];
  end
  made = compat_make_lines(compat_side(parent), series, pairs);
  varargout = {};
  if nargout > 0
    varargout = {made};
  end
end
