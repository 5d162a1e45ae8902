function body = compat_read_body(grid, options, namesRow, firstRow)
  % Arrange the data of a grid (see compat_read_grid) by row and column, and read the fields that are numbers.
  % The result is a set of fields (see compat_text_fields) whose first and last are matrices, with:
  %   numbers  each field's number, or NaN
  %   marked   the fields named by TreatAsMissing
  %   absent   those, and the others that stand for a missing value
  %   line     the line of each row
  % Short rows are filled with empty fields. Only trailing columns with neither a name nor data are left out.
  used = grid.last >= grid.first & (grid.row >= firstRow | grid.row == namesRow);
  width = max([0; grid.column(used)]);
  height = max(numel(grid.line) - firstRow + 1, 0);
  chosen = find(used & grid.row >= firstRow);
  places = grid.row(chosen) - firstRow + 1 + (grid.column(chosen) - 1) * height;
  % An empty field has to be followed by char(0) too.
  blank = find(grid.text == char(0), 1);
  first = repmat(blank, height, width);
  last = first - 1;
  numbers = NaN(height, width);
  marked = false(height, width);
  absent = true(height, width);
  if ~isempty(chosen)
    fields = compat_fields_at(grid, chosen);
    first(places) = fields.first;
    last(places) = fields.last;
    isMarked = compat_fields_match(fields, options.TreatAsMissing);
    values = read_body_numbers(grid, chosen, isMarked, options);
    isAbsent = isMarked;
    others = find(isnan(values));
    isAbsent(others) = isMarked(others) | compat_fields_match(compat_fields_at(fields, others), compat_missing_words());
    numbers(places) = values;
    marked(places) = isMarked;
    absent(places) = isAbsent;
  end
  body = struct('text', grid.text, 'first', first, 'last', last, 'numbers', numbers, 'marked', marked, ...
                'absent', absent, 'line', grid.line(firstRow:end), 'file', grid.file, 'caller', options.caller);
  if height > 2
    closing = struct('text', grid.text, 'first', first(end, :)', 'last', last(end, :)');
    column = find(compat_fields_match(closing, {'Total', 'TOTAL', 'total', 'Totals', 'Sum', 'SUM', 'Grand Total'}), 1);
    if ~isempty(column)
      compat_notice([options.caller, ': the last row looks like totals, and was read as data: ', ...
                     compat_read_place(body, height, column), '. Remove it before you sum or average.']);
    end
  end
end

function values = read_body_numbers(grid, chosen, marked, options)
  fields = compat_fields_at(grid, chosen);
  % No-break spaces and apostrophes can only be marks of thousands.
  groups = [options.ThousandsSeparator, char([160, 8239, 39, 8217])];
  if strcmp(options.DecimalSeparator, '.')
    values = compat_scan_numbers(fields, '.', [groups, ',']);
  elseif strcmp(options.DecimalSeparator, ',')
    values = compat_scan_numbers(fields, ',', [groups, '.']);
  else
    values = read_body_either(grid, chosen, groups, marked, options.caller);
  end
  others = find(isnan(values));
  if ~isempty(others)
    values(others) = compat_scan_rare_numbers(compat_fields_at(fields, others));
  end
  values(marked) = NaN;
end

function values = read_body_either(grid, chosen, groups, marked, caller)
  % Read numbers with a decimal point or a decimal comma. One such as 1,234 follows the others of its column,
  % or else those of the file.
  fields = compat_fields_at(grid, chosen);
  [values, decimals] = compat_scan_numbers(fields, '.', [groups, ',']);
  semicolons = any(grid.delimiter == ';');
  if ~semicolons && ~any(grid.text == ',')
    return
  end
  [commaValues, commaDecimals] = compat_scan_numbers(fields, ',', [groups, '.']);
  forPoint = ~isnan(values) & isnan(commaValues) & ~marked;
  forComma = isnan(values) & ~isnan(commaValues) & commaDecimals > 0 & ~marked;
  values(forComma) = commaValues(forComma);
  unsure = ~isnan(commaValues) & values ~= commaValues & ~marked;
  columns = grid.column(chosen);
  troubled = zeros(1, max(columns));
  troubled(columns(unsure)) = 1;
  for column = find(troubled)
    inColumn = columns == column;
    rows = find(unsure & inColumn);
    votes = [any(forPoint & inColumn), any(forComma & inColumn)];
    if ~any(votes)
      votes = [any(forPoint), any(forComma)];
    end
    doubtful = rows(~isnan(values(rows)) & (decimals(rows) == 0 | semicolons | all(votes)));
    if votes(2) && ~votes(1)
      values(rows) = commaValues(rows);
    elseif votes(1) == votes(2) && ~isempty(doubtful)
      shown = compat_fields_text(compat_fields_at(fields, doubtful(1)));
      error([caller, ': in ''', shown{1}, ''' on line ', sprintf('%d', grid.line(grid.row(chosen(doubtful(1))))), ...
             ' of ', grid.file, ', the mark may stand before decimals or between thousands. ', ...
             'Give ''DecimalSeparator'', ''.'' or ''DecimalSeparator'', '',''.']);
    end
  end
end
