function [x, series, labels, across] = compat_stacked_data(args, options)
  % The x values of stackedplot, the data and the label of each panel, and the label of the x axis.
  across = '';
  if ~any(numel(args) == 1:2)
    compat_chart_error('stackedplot', 'give Y, x and Y, or a table and at most its variables.');
  elseif ~istable(args{1}) && ~istimetable(args{1})
    Y = args{end};
    if isvector(Y)
      Y = Y(:);
    end
    x = (1:size(Y, 1))';
    if numel(args) == 2
      x = args{1};
    end
    if numel(x) ~= size(Y, 1)
      compat_chart_error('stackedplot', 'Y must have a row for each x.');
    end
    series = num2cell(Y, 1);
    labels = regexp(sprintf('Column %d,', 1:size(Y, 2)), '[^,]+', 'match');
    return
  end
  source = args{1};
  names = source.Properties.VariableNames;
  x = (1:size(source, 1))';
  across = 'Row';
  if istimetable(source)
    x = source.Properties.RowTimes;
    across = source.Properties.DimensionNames{1};
  end
  if isfield(options, 'XVariable')
    across = options.XVariable;
    if isnumeric(across)
      across = names{across};
    end
    x = source.(across);
  end
  chosen = {};
  if numel(args) == 1
    for name = names(~strcmp(names, across))
      if ~iscell(source.(name{1})) && ~isa(source.(name{1}), 'string')
        chosen{end + 1} = name{1};
      end
    end
  elseif isnumeric(args{2}) || islogical(args{2})
    chosen = names(args{2});
  elseif iscell(args{2})
    chosen = args{2};
  else
    chosen = cellstr(args{2});
  end
  series = cell(1, numel(chosen));
  labels = series;
  for k = 1:numel(chosen)
    together = cellstr(chosen{k});
    series{k} = source.(together{1});
    for j = 2:numel(together)
      series{k} = [series{k}, source.(together{j})];
    end
    labels{k} = strjoin(together, ', ');
  end
end
