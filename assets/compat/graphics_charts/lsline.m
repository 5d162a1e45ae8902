function varargout = lsline(varargin)
  % Least-squares line through each series of markers in the axes.
  % h = lsline(ax)
  % Example:
  %   scatter(1:4, [2 1 4 3]);
  %   lsline();
  [ax, args] = compat_given_axes(varargin);
  if ~isempty(args)
    compat_chart_error('lsline', 'give at most the axes.');
  end
  series = get(ax, 'Children');
  handles = {};
  for k = numel(series):-1:1
    type = get(series(k), 'Type');
    if strcmp(type, 'scatter')
      color = [0.6, 0.6, 0.6];
    elseif strcmp(type, 'line') && strcmp(get(series(k), 'LineStyle'), 'none')
      color = get(series(k), 'Color');
    else
      continue
    end
    x = get(series(k), 'XData');
    y = get(series(k), 'YData');
    known = isfinite(x) & isfinite(y);
    if nnz(known) > 1
      coefficients = polyfit(x(known), y(known), 1);
      handles{end + 1} = compat_straight_line(ax, coefficients, color);
    end
  end
  if isempty(handles)
    compat_notice('lsline found no series of markers to fit.');
  end
  varargout = compat_chart_outputs(nargout, vertcat(handles{:}));
end
