function [groups, pairs, names] = compat_table_groups(caller, args, dimensions)
  % As compat_plot_groups, for a table and the variables to plot. names has those of each axis.
  % With a timetable, x is by default the row times.
  data = args{1};
  known = data.Properties.VariableNames;
  given = dimensions - mod(numel(args) - 1 - dimensions, 2);
  if numel(args) <= given || (dimensions == 3 && given < 3)
    error('graphics:data', [caller, ': after a table, name the variables to plot.']);
  end
  pairs = args(given + 2:end);
  names = repmat({{}}, 1, dimensions);
  if isa(data, 'timetable')
    for k = 2:given + 1
      if isnumeric(args{k}) || islogical(args{k})
        args{k} = known(args{k});
      end
    end
    names{1} = data.Properties.DimensionNames(1);
    data = timetable2table(data);
  end
  for k = 1:given
    chosen = data(:, args{1 + k});
    names{dimensions - given + k} = chosen.Properties.VariableNames;
  end
  counts = cellfun('length', names);
  if any(counts > 1 & counts < max(counts))
    error('graphics:data', [caller, ': name one variable for an axis, or as many as for the others. ', ...
      'The table has ', strjoin(known, ', '), '.']);
  end
  groups = cell(max(counts), 2);
  for j = 1:max(counts)
    columns = {};
    for k = find(counts > 0)
      name = names{k}{min(j, counts(k))};
      columns{end + 1} = data.(name);
    end
    groups(j, :) = {columns, struct('DisplayName', strrep(name, '_', '\_'))};
  end
end
