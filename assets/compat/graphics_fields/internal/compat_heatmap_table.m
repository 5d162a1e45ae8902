function [values, x, y, labels] = compat_heatmap_table(T, xName, yName, options)
  % The counts, or the statistic of a variable, for each pair of values in two variables of a table.
  names = T.Properties.VariableNames;
  chosen = {xName, yName, ''};
  if isfield(options, 'ColorVariable')
    chosen{3} = options.ColorVariable;
  end
  for k = 1:3
    if isnumeric(chosen{k})
      chosen{k} = names{chosen{k}};
    end
    chosen{k} = char(chosen{k});
  end
  [groups, places] = deal(cell(1, 2), cell(1, 2));
  for k = 1:2
    [places{k}, groups{k}] = findgroups(T.(chosen{k}));
  end
  [x, y] = groups{:};
  known = ~isnan(places{1}(:)) & ~isnan(places{2}(:));
  cells = [places{2}(:), places{1}(:)];
  method = 'count';
  if ~isempty(chosen{3})
    method = 'mean';
  end
  if isfield(options, 'ColorMethod')
    method = lower(options.ColorMethod);
  end
  if strcmp(method, 'count')
    values = accumarray(cells(known, :), 1, [numel(y), numel(x)]);
    labels = {['Count of ', chosen{2}, ' vs. ', chosen{1}], chosen{1}, chosen{2}};
    return
  elseif isempty(chosen{3}) || ~any(strcmp(method, {'mean', 'median', 'sum', 'min', 'max', 'none'}))
    error('graphics:data', 'ColorMethod must be count, or with a ColorVariable mean, median, sum, min, max or none.');
  end
  data = double(T.(chosen{3}));
  known = known & ~isnan(data(:));
  labels = {[upper(method(1)), method(2:end), ' of ', chosen{3}], chosen{1}, chosen{2}};
  if strcmp(method, 'none')
    if any(any(accumarray(cells(known, :), 1) > 1))
      error('graphics:data', 'With the ColorMethod ''none'', each pair of x and y may occur only once.');
    end
    [method, labels{1}] = deal('mean', chosen{3});
  end
  blank = NaN;
  if strcmp(method, 'sum')
    blank = 0;
  end
  values = accumarray(cells(known, :), data(known), [numel(y), numel(x)], str2func(method), blank);
end
