function varargout = errorbar(varargin)
  % Line with error bars.
  % errorbar(y, err), errorbar(x, y, err) and errorbar(x, y, below, above) draw a series for each column.
  % errorbar(..., direction) takes 'vertical', 'horizontal' or 'both'.
  % errorbar(x, y, below, above, left, right) draws both kinds; an empty length leaves that side out.
  % e = errorbar(ax, ..., lineSpec, name, value); CapSize is the width of the caps in points.
  % Example:
  %   errorbar(1:4, [2 4 3 5], [0.3 0.5 0.2 0.6], 'o-', 'CapSize', 10);
  call = compat_chart_call('errorbar', varargin, compat_line_defaults('XData', [], 'YData', [], 'CapSize', 6, ...
    'YNegativeDelta', [], 'YPositiveDelta', [], 'XNegativeDelta', [], 'XPositiveDelta', []), ...
    {'vertical', 'horizontal', 'both'});
  compat_chart_count(call, [2, 3, 4, 6], 'y and err, or x, y and one, two or four lengths');
  p = compat_markers_alone(call);
  call.ax = compat_chart_axes(call.ax, 'on');
  points = min(2, numel(call.data) - 1);
  [X, Y] = compat_chart_series(call, call.data(1:points));
  lengths = call.data(points + 1:end);
  if numel(lengths) < 4
    lengths = [lengths(1), lengths(end), lengths(1), lengths(end)];
    if call.flags.horizontal
      lengths(1:2) = {[], []};
    elseif ~call.flags.both
      lengths(3:4) = {[], []};
    end
  end
  for j = 1:4
    e = lengths{j};
    if isa(e, 'duration')
      e = compat_span_numbers(call.ax, char('Y' - (j > 2)), e);
    end
    if isscalar(e) || isempty(e)
      e = repmat(e, size(Y));
    elseif isvector(e) && numel(e) == size(Y, 1)
      e = repmat(e(:), 1, size(Y, 2));
    elseif ~isequal(size(e), size(Y)) && isequal(size(e'), size(Y))
      e = e';
    elseif ~isequal(size(e), size(Y))
      compat_chart_error('errorbar', 'the lengths of the bars must have the size of y.');
    end
    lengths{j} = double(e);
  end
  names = {'YNegativeDelta', 'YPositiveDelta', 'XNegativeDelta', 'XPositiveDelta'};
  handles = cell(1, size(Y, 2));
  for k = 1:size(Y, 2)
    p.XData = X(:, k)';
    p.YData = Y(:, k)';
    for j = find(~cellfun('isempty', lengths))
      p.(names{j}) = lengths{j}(:, k)';
    end
    handles{k} = compat_add_chart(call, 'errorbar', p);
  end
  varargout = compat_chart_done(call, handles, nargout);
end
