function R = compat_table_operation(operation, A, B)
  % Apply an element-wise operation to each variable of a table or a timetable.
  % Two tables are matched by the names of their variables and rows, and one of a single row serves for every row.
  operands = {A, B};
  timed = [istimetable(A), istimetable(B)];
  if all(timed) && ~isequal(A.Properties.RowTimes, B.Properties.RowTimes)
    error([operation, ': the timetables have different row times. Use synchronize first.']);
  end
  for k = find(timed)
    operands{k} = timetable2table(operands{k}, 'ConvertRowTimes', false);
  end
  first = istable(operands{1}) && ~(istable(operands{2}) && size(A, 1) == 1 && size(B, 1) ~= 1);
  model = operands{2 - first};
  [columns, names, rowNames] = compat_table_parts(model);
  sides = {columns, operation_columns(operation, operands{1 + first}, names, rowNames, size(model, 1))};
  for k = 1:numel(names)
    try
      columns{k} = feval(operation, sides{2 - first}{k}, sides{1 + first}{k});
    catch failure
      error([operation, ': the variable ', names{k}, ' does not take it. ', failure.message]);
    end
  end
  R = compat_table(columns, names, rowNames, model);
  if any(timed)
    operands = {A, B};
    R = compat_with_row_times(operands{find(timed, 1)}, R);
  end
end

function columns = operation_columns(operation, other, names, rowNames, height)
  % What each variable of the table meets in the other operand.
  if ischar(other)
    columns = repmat({other}, size(names));
    return
  elseif ~any(size(other, 1) == [1, height]) || ~istable(other) && ~any(size(other, 2) == [1, numel(names)])
    error([operation, ': the sizes of the operands do not agree.']);
  elseif ~istable(other)
    columns = cell(size(names));
    for k = 1:numel(names)
      columns{k} = other(:, min(k, size(other, 2)));
    end
    return
  end
  [~, otherNames, otherRows] = compat_table_parts(other);
  if ~isequal(sort(names), sort(otherNames))
    error([operation, ': the tables have different variables. To pair them by place, use their arrays, as in T{:, :}.']);
  elseif ~isempty(rowNames) && ~isempty(otherRows)
    if ~isequal(sort(rowNames), sort(otherRows))
      error([operation, ': the tables have different row names.']);
    end
    other = other(rowNames, :);
  end
  columns = compat_table_parts(other(:, names));
end
