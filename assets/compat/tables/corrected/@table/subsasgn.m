function T = subsasgn(T, steps, value)
  % Assign to T.name, T.Properties, T(rows, variables) or T{rows, variables}, or delete rows or variables with [].
  subs = steps(1).subs;
  if numel(steps) > 1
    T = subsasgn(T, steps(1), subsasgn(subsref(T, steps(1)), steps(2:end), value));
  elseif strcmp(steps.type, '.') && strcmp(subs, 'Properties')
    T = subsasgn_properties(T, value);
  elseif strcmp(steps.type, '.')
    T = subsasgn_variable(T, subs, value);
  elseif numel(subs) ~= 2
    error('table: give two subscripts, as in T(rows, :).');
  elseif ~compat_is_deletion(value)
    T = subsasgn_block(T, subs, value, strcmp(steps.type, '{}'));
  elseif strcmp(steps.type, '{}')
    error('To delete rows or variables by assigning [], use () subscripting instead of {}.');
  else
    T = subsasgn_delete(T, subs);
  end
end

function T = subsasgn_variable(T, name, value)
  [columns, names, rowNames] = compat_table_parts(T);
  if compat_is_deletion(value)
    T = subsasgn_delete(T, {':', name});
    return
  elseif strcmp(name, 'Variables')
    T = subsasgn_block(T, {':', ':'}, value, true);
    return
  elseif ~isempty(names) && size(value, 1) ~= size(T, 1)
    error(sprintf(['table: %s must have the %d rows of the table, and has %d. Make it a whole column, as with ', ...
                   'NaN(height(T), 1) or repmat, before assigning to some rows.'], name, size(T, 1), size(value, 1)));
  end
  place = min([find(strcmp(name, names)), numel(names) + 1]);
  names{place} = name;
  columns{place} = value;
  T = compat_table(columns, names, rowNames, T);
end

function T = subsasgn_properties(T, given)
  [columns, names] = compat_table_parts(T);
  renamed = compat_text_cell(given.VariableNames);
  types = compat_text_cell(given.VariableTypes);
  if numel(renamed) ~= numel(names) || numel(types) ~= numel(names)
    error(sprintf('table: VariableNames and VariableTypes must have %d entries.', numel(names)));
  end
  for k = 1:numel(columns)
    columns{k} = compat_convert_column(columns{k}, types{k});
  end
  inner = struct(compat_table(columns, renamed, compat_text_cell(given.RowNames)));
  for field = reshape(fieldnames(given), 1, [])
    name = compat_one_of('table', 'a property', field{1}, fieldnames(inner.Properties));
    if any(strcmp(name, {'Description', 'UserData'}))
      inner.Properties.(name) = given.(field{1});
    elseif any(strcmp(name, {'VariableUnits', 'VariableDescriptions'})) && ~isempty(given.(field{1}))
      texts = reshape(given.(field{1}), 1, []);
      if iscell(texts)
        texts(cellfun('isempty', texts)) = {''};
      end
      texts = compat_text_cell(texts);
      if numel(texts) > numel(names)
        error(['table: ', name, ' has more entries than there are variables.']);
      end
      inner.Properties.(name) = [texts, repmat({''}, 1, numel(names) - numel(texts))];
    end
  end
  T = class(inner, 'table');
end

function T = subsasgn_delete(T, subs)
  rows = true(size(T, 1), 1);
  variables = true(1, size(T, 2));
  if isequal(subs{2}, ':')
    unwanted = compat_table_row_places(T, subs{1});
    if any(unwanted > numel(rows))
      error(sprintf('table: cannot delete row %d of %d.', max(unwanted), numel(rows)));
    end
    rows(unwanted) = false;
  elseif isequal(subs{1}, ':')
    variables(compat_table_variables(T, subs{2})) = false;
  else
    error('At least one subscript must be '':'' when you delete rows or variables by assigning [].');
  end
  T = compat_table_select(T, compat_table_row_places(T, rows), find(variables));
end

function T = subsasgn_block(T, subs, value, braces)
  [columns, names, rowNames] = compat_table_parts(T);
  [variables, names] = subsasgn_targets(T, names, subs{2}, value);
  widths = ones(size(variables));
  for k = find(variables <= numel(columns))
    widths(k) = size(columns{variables(k)}, 2);
  end
  parts = subsasgn_parts(value, widths, braces);
  rows = compat_table_row_places(T, subs{1});
  if isempty(columns) && isequal(subs{1}, ':')
    rows = (1:size(value, 1))';
  end
  count = max([size(T, 1); rows]);
  for k = find(variables > numel(columns))
    columns{variables(k)} = compat_blank_rows(subsasgn_fitted(parts{k}, {}), count);
  end
  for k = 1:numel(columns)
    if size(columns{k}, 1) < count
      columns{k} = [columns{k}; compat_blank_rows(columns{k}, count - size(columns{k}, 1))];
    end
  end
  for k = numel(rowNames) + 1:count * ~isempty(rowNames)
    rowNames{k} = sprintf('Row%d', k);
  end
  for k = 1:numel(variables) * ~isempty(rows)
    column = columns{variables(k)};
    part = subsasgn_fitted(parts{k}, column);
    if size(part, 1) == 1
      part = repmat(part, numel(rows), 1);
    elseif size(part, 1) ~= numel(rows)
      error('Value assignment must be same size as existing value.');
    end
    column(rows, :) = part;
    columns{variables(k)} = column;
  end
  T = compat_table(columns, names, rowNames, T);
end

function [variables, names] = subsasgn_targets(T, names, wanted, value)
  % A name that is new, or the number after the last, adds a variable.
  if isequal(wanted, ':') && isempty(names)
    wanted = 1:size(value, 2);
    if istable(value)
      wanted = value.Properties.VariableNames;
    end
  end
  if compat_is_text(wanted) && ~isequal(wanted, ':')
    wanted = reshape(compat_text_cell(wanted), 1, []);
    names = [names, wanted(compat_name_index(wanted, names)' == 0)];
    variables = compat_name_index(wanted, names)';
  elseif isnumeric(wanted)
    variables = reshape(wanted, 1, []);
    while any(variables == numel(names) + 1)
      names{end + 1} = sprintf('Var%d', numel(names) + 1);
    end
    if any(variables > numel(names))
      error('table: a new variable must come right after the last.');
    end
  else
    variables = compat_table_variables(T, wanted);
  end
end

function parts = subsasgn_parts(value, widths, braces)
  % Cut the right side of an assignment into one array for each variable.
  if istable(value)
    parts = compat_table_parts(value);
  elseif ~braces && iscell(value)
    parts = compat_cell_columns(value);
  elseif ~braces
    error('table: T(rows, variables) takes a table or a cell. For an array, use T{rows, variables}.');
  elseif isscalar(value) || isscalar(widths)
    parts = {value};
  elseif size(value, 2) == sum(widths)
    parts = cell(size(widths));
    for k = 1:numel(widths)
      parts{k} = value(:, sum(widths(1:k - 1)) + (1:widths(k)));
    end
  else
    parts = {};
  end
  if isscalar(parts)
    parts = repmat(parts, size(widths));
  elseif numel(parts) ~= numel(widths)
    error('Value assignment must be same size as existing value.');
  end
end

function part = subsasgn_fitted(part, column)
  if ischar(part) && ~ischar(column)
    part = cellstr(part);
  end
  if isstring(column) && iscell(part)
    part = string(part);
  elseif compat_is_text(part) && (isnumeric(column) || islogical(column))
    error('table: text cannot be assigned to a numeric variable.');
  elseif iscell(column) && ~isempty(column) && isstring(part)
    part = compat_text_cell(part);
  end
end
