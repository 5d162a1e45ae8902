function varargout = fimplicit(varargin)
  % Curve on which a function of x and y is zero.
  % fimplicit(f) spans -5 to 5; fimplicit(f, [from to]), fimplicit(f, [xFrom xTo yFrom yTo]). f may be a cell.
  % h = fimplicit(ax, ..., lineSpec, name, value)
  % Example:
  %   fimplicit(@(x, y) x .^ 2 - y .^ 2 - 1, [-3 3]);
  call = compat_chart_call('fimplicit', varargin, compat_line_defaults('MeshDensity', 151, 'XData', [], ...
    'YData', [], 'ZData', [], 'XRange', [-5, 5], 'YRange', [-5, 5]), {});
  compat_chart_count(call, 1:2, 'the function and at most an interval');
  p = compat_markers_alone(call);
  extra = struct();
  if numel(call.data) == 2
    range = call.data{2};
    if ~isnumeric(range) || ~any(numel(range) == [2, 4])
      compat_chart_error('fimplicit', 'the interval must be [from to] or [xFrom xTo yFrom yTo].');
    end
    p.XRange = compat_rising_pair('fimplicit', range(1:2));
    p.YRange = compat_rising_pair('fimplicit', range(end - 1:end));
    extra = struct('tight', 'XY');
  end
  call.ax = compat_chart_axes(call.ax, 'on');
  functions = call.data{1};
  if ~iscell(functions)
    functions = {functions};
  end
  handles = cell(1, numel(functions));
  for k = 1:numel(functions)
    p.Function = compat_as_function('fimplicit', functions{k});
    p.DisplayName = compat_function_text(p.Function);
    handles{k} = compat_add_chart(call, 'implicitfunctionline', p, extra);
  end
  varargout = compat_chart_done(call, handles, nargout);
end
