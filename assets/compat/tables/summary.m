function varargout = summary(T)
  % Describe each variable of a table, or one array.
  % summary(T) prints the size and class of each, and its least, median and greatest values, its mean and standard
  % deviation and how many are missing, or the counts of its categories. s = summary(T) gives a struct instead.
  %
  % Example:
  %   summary(table([3; NaN; 8], categorical({'a'; 'b'; 'a'}), 'VariableNames', {'temp', 'site'}))
  if istable(T)
    [columns, names] = compat_table_parts(T);
  else
    columns = {T};
    names = {inputname(1)};
    if isvector(T)
      columns = {T(:)};
    end
  end
  described = struct();
  for k = 1:numel(columns)
    facts = summary_facts(columns{k});
    if nargout == 0
      summary_print(names{k}, facts);
    elseif istable(T)
      described.(names{k}) = facts;
    else
      described = facts;
    end
  end
  varargout = repmat({described}, 1, nargout);
end

function facts = summary_facts(column)
  facts = struct('Size', size(column), 'Type', class(column));
  if islogical(column)
    facts.True = compat_sum_along(column, 1);
    facts.False = size(column, 1) - facts.True;
    return
  elseif isa(column, 'categorical')
    facts.Categories = categories(column);
    facts.Counts = countcats(column, 1);
  elseif ndims(column) == 2 && ((isnumeric(column) && isreal(column)) || isdatetime(column) || isduration(column))
    for name = {'Min', 'Median', 'Max', 'Mean', 'Std'}
      facts.(name{1}) = compat_group_statistic(lower(name{1}), column, ones(size(column, 1), 1), 1, '');
    end
  end
  facts.NumMissing = compat_sum_along(compat_column_missing(column, {}), 1);
end

function summary_print(name, facts)
  sizes = sprintf('%dx', facts.Size);
  fprintf('\n%s\n', ['    ', name, ': ', sizes(1:end - 1), ' ', facts.Type]);
  fields = fieldnames(facts);
  texts = cell(0, 2);
  for k = 3:numel(fields)
    if strcmp(fields{k}, 'Counts')
      texts = [texts; facts.Categories, compat_column_text(facts.Counts)];
    elseif ~strcmp(fields{k}, 'Categories')
      texts = [texts; fields(k), compat_column_text(facts.(fields{k}))];
    end
  end
  compat_print_columns(texts, 8);
end
