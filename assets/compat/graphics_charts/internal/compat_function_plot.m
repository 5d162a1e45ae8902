function out = compat_function_plot(caller, args, wanted)
  % The work of fplot and fplot3.
  first = 1 + (~isempty(args) && isa(args{1}, 'graphics_object'));
  for k = first + 1:min(numel(args), first + 2)
    % The other coordinates may be formulas too, which would pass for options.
    if ischar(args{k}) && (strcmp(caller, 'fplot3') || k == first + 1 && ~isempty(regexp(args{k}, '\(|^t$', 'once')))
      args{k} = compat_as_function(caller, args{k});
    end
  end
  call = compat_chart_call(caller, args, compat_line_defaults('MeshDensity', 23, 'ShowPoles', 'on', 'XData', [], ...
    'YData', [], 'ZData', []), {});
  data = call.data;
  range = [-5, 5];
  ranged = numel(data) > 1 && isnumeric(data{end}) && ~isscalar(data{end});
  if ranged
    range = double(data{end}(:)');
    data(end) = [];
  end
  dimensions = 2 + strcmp(caller, 'fplot3');
  if ~any(numel(data) == [dimensions, ones(1, dimensions == 2)]) || numel(range) ~= 2 && numel(range) ~= 4
    compat_chart_error(caller, 'give the function, or one for each coordinate, and at most an interval [from to].');
  elseif ~all(isfinite(range)) || range(1) == range(2)
    compat_chart_error(caller, 'the interval must be two different finite numbers.');
  end
  ends = range(3:end);
  range = sort(range(1:2));
  if wanted == 2
    [x, y] = compat_sample_curve({compat_as_function(caller, data{1})}, range, 23);
    out = {x, y};
    return
  end
  call.ax = compat_chart_axes(call.ax, 'on');
  p = compat_markers_alone(call);
  if numel(data) > 1
    names = {'XFunction', 'YFunction', 'ZFunction'};
    for k = 1:numel(data)
      p.(names{k}) = compat_as_function(caller, data{k});
    end
    p.TRange = range;
    handles = {compat_add_chart(call, 'parameterizedfunctionline', p)};
  else
    modes = {'auto', 'manual'};
    p.XRangeMode = modes{1 + ranged};
    p.XRange = range;
    if ~ranged && ~isempty(get(call.ax, 'Children', 'native'))
      p.XRange = get(call.ax, 'XLim');
    end
    functions = data{1};
    if ~iscell(functions)
      functions = {functions};
    end
    handles = cell(1, numel(functions));
    for k = 1:numel(functions)
      p.Function = compat_as_function(caller, functions{k});
      p.DisplayName = compat_function_text(p.Function);
      handles{k} = compat_add_chart(call, 'functionline', p, struct('tight', 'X'));
    end
  end
  if ~isempty(ends)
    set(call.ax, 'YLim', ends);
  end
  out = compat_chart_done(call, handles, wanted, dimensions);
end
