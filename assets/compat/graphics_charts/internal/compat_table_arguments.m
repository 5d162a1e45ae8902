function [args, labels] = compat_table_arguments(caller, args)
  % Replace a leading table or timetable and the variables named after it by their columns. labels has their names.
  labels = {};
  if isempty(args) || ~isa(args{1}, 'table') && ~isa(args{1}, 'timetable')
    return
  end
  source = args{1};
  args = args(2:end);
  names = source.Properties.VariableNames;
  timed = isa(source, 'timetable');
  if timed
    names{end + 1} = source.Properties.DimensionNames{1};
  end
  for k = 1:numel(args)
    if isnumeric(args{k}) || islogical(args{k})
      chosen = names(args{k});
    elseif ischar(args{k}) || iscellstr(args{k}) || isa(args{k}, 'string')
      chosen = cellstr(args{k});
    else
      break
    end
    if ~all(ismember(chosen, names))
      break
    end
    args{k} = source.(chosen{1});
    for j = 2:numel(chosen)
      args{k} = [args{k}, source.(chosen{j})];
    end
    labels{k} = strjoin(chosen, ', ');
  end
  if timed && numel(labels) == 1 && any(strcmp(caller, {'stem', 'stairs'}))
    args = [{source.Properties.RowTimes}, args];
    labels = [names(end), labels];
  end
  if numel(labels) < min(2, numel(args)) && ~(numel(labels) == 1 && numel(args) > 2) || isempty(labels)
    compat_chart_error(caller, ['after a table, name its variables: ', strjoin(names, ', '), '.']);
  end
  for k = numel(labels) + 1:numel(args) - 1
    pair = find(strcmpi(args{k}, {'ColorVariable', 'SizeVariable', 'AlphaVariable'}));
    if ischar(args{k}) && ~isempty(pair)
      targets = {'CData', 'SizeData', 'AlphaData'};
      args(k:k + 1) = {targets{pair}, source.(char(args{k + 1}))};
    end
  end
end
