function [groups, pairs] = compat_plot_groups(caller, args, dimensions)
  % Sort the arguments of plot into groups, a row of data and style for each, and the pairs that follow them.
  groups = cell(0, 2);
  k = 1;
  while k <= numel(args)
    data = {};
    while k <= numel(args) && numel(data) < dimensions && ~ischar(args{k}) && ~isa(args{k}, 'string') ...
        && ~isstruct(args{k})
      data{end + 1} = args{k};
      k = k + 1;
    end
    if isempty(data)
      break
    end
    style = struct();
    ok = false;
    if k <= numel(args)
      [ok, style] = compat_line_spec(args{k});
      k = k + ok;
    end
    if numel(data) < dimensions && (dimensions == 3 || (~isempty(groups) && ~ok && numel(groups{end, 1}) == 2 ...
        && isempty(fieldnames(groups{end, 2}))))
      error('graphics:data', [caller, ': the data must come in groups of ', num2str(dimensions), ' arrays.']);
    end
    groups(end + 1, :) = {data, style};
  end
  pairs = args(k:end);
  if isempty(groups)
    error('graphics:data', [caller, ': the data must be numbers, dates, durations or categories.']);
  elseif mod(numel(pairs), 2) == 1 && ischar(pairs{1}) && ~isstruct(pairs{end})
    error('graphics:pairs', '%s', [caller, ': ''', pairs{1}, ''' is not a line style such as ''r--o'', ', ...
      'or one of the properties that follow has no value.']);
  end
end
