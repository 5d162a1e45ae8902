function TT = synchronize(varargin)
  % Put the variables of several timetables side by side, at common times.
  % synchronize(TT1, TT2, ...), synchronize(TT1, TT2, times, method, ...), with the inputs of retime
  % times may also be 'union' (default), 'intersection', 'first' or 'last'. A name that repeats gets _1, _2...
  % Example:
  %   synchronize(timetable(hours([1; 2]), [20; 21]), timetable(hours([2; 3]), [5; 6]))
  count = find([~cellfun(@istimetable, varargin), true], 1) - 1;
  rest = compat_defaults_for({'union'}, varargin(count + 1:end));
  [method, options, gathers] = compat_retime_method('synchronize', rest(2:end));
  stamps = cell(1, count);
  for k = 1:count
    columns = compat_table_parts(timetable2table(varargin{k}));
    stamps{k} = columns{1};
  end
  times = unique(vertcat(stamps{:}));
  regular = ~compat_is_wrapped(rest{1}) && ~any(strcmp(rest{1}, {'union', 'intersection', 'first', 'last'}));
  if regular || compat_is_wrapped(rest{1})
    times = compat_retime_times(times, rest{1}, options, gathers);
  elseif strcmp(rest{1}, 'intersection')
    for k = 1:count
      times = times(ismember(times, stamps{k}));
    end
  elseif ~strcmp(rest{1}, 'union')
    times = stamps{1 + (count - 1) * strcmp(rest{1}, 'last')};
  end
  columns = {times};
  names = {};
  owners = [];
  for k = count:-1:1
    part = compat_retime(varargin{k}, times, method, gathers, regular);
    [own, ownNames] = compat_table_parts(timetable2table(part));
    columns = [own, columns(2:end)];
    names = [ownNames(2:end), names];
    owners = [k * ones(1, numel(own) - 1), owners];
  end
  labels = names;
  for k = 1:numel(names)
    if sum(strcmp(names, names{k})) > 1
      source = inputname(owners(k));
      if isempty(source)
        source = sprintf('%d', owners(k));
      end
      labels{k} = [names{k}, '_', source];
    end
  end
  TT = compat_timetable(compat_table(columns, [ownNames(1), labels], {}));
end
