function [namesRow, firstRow] = compat_read_layout(grid, options, wantNames)
  % Find the row of a grid (see compat_read_grid) that holds the names, or 0, and the first row of data.
  % wantNames is true, false, or [] to decide from the file. A notice names any other line that is passed over.
  namesRow = 0;
  firstRow = 1;
  if isempty(grid.row)
    return
  end
  [isValue, isText] = read_layout_kinds(grid, options);
  later = ceil((size(isValue, 1) + 1) / 2):size(isValue, 1);
  typed = compat_sum_along(isValue(later, :), 1) > compat_sum_along(isText(later, :), 1);
  filled = compat_sum_along(isValue | isText, 2);
  misfits = compat_sum_along(isText(:, typed), 2);
  if isempty(options.NumHeaderLines)
    [namesRow, firstRow] = read_layout_search(grid, isValue, isText, typed, filled, misfits);
  elseif ~any(typed) || misfits(1) > 0
    namesRow = 1;
    firstRow = 2;
  end
  if isequal(wantNames, true) && namesRow == 0
    namesRow = firstRow;
    firstRow = firstRow + 1;
  elseif isequal(wantNames, false) && namesRow > 0 && (~any(typed) || ~isempty(options.NumHeaderLines))
    firstRow = namesRow;
    namesRow = 0;
  end
  passed = find((1:firstRow - 1) ~= namesRow);
  if ~isempty(passed)
    start = compat_fields_text(compat_fields_at(grid, find(grid.row == passed(1) & grid.last >= grid.first, 1)));
    compat_notice([options.caller, ': ', sprintf('%d', numel(passed)), ' line(s) above the data of ', grid.file, ...
                   ' were skipped, from line ', sprintf('%d', grid.line(passed(1))), ' (''', start{1}, ...
                   '''). NumHeaderLines sets how many to skip.']);
  end
end

function [isValue, isText] = read_layout_kinds(grid, options)
  % Sort the fields of the first rows into values (numbers and times), text and missing ones, by row and column.
  count = sum(grid.row <= 200);
  sample = compat_fields_at(grid, (1:count)');
  dates = compat_scan_dates(sample);
  value = dates.shaped | ~isnan(compat_scan_durations(sample, '')) | ~isnan(compat_scan_numbers(sample, '.', ',')) | ...
          ~isnan(compat_scan_numbers(sample, ',', '.')) | ~isnan(compat_scan_rare_numbers(sample));
  absent = compat_fields_match(sample, [compat_missing_words(), options.TreatAsMissing]);
  isValue = false(grid.row(count), max(grid.column(1:count)));
  isText = isValue;
  places = grid.row(1:count) + (grid.column(1:count) - 1) * grid.row(count);
  isValue(places) = value;
  isText(places) = ~value & ~absent;
end

function [namesRow, firstRow] = read_layout_search(grid, isValue, isText, typed, filled, misfits)
  if ~any(typed)
    namesRow = find(filled >= min(max(filled), max(2, filled(end))), 1);
    firstRow = namesRow + 1;
    return
  end
  % The names stand above the first row whose values are in place, and are the row with the most text.
  values = compat_sum_along(isValue(:, typed), 2);
  solid = min([find(misfits == 0 & 2 * values > sum(typed), 1); find(values == max(values), 1)]);
  if misfits(solid) > 0 && solid < numel(filled) && misfits(solid + 1) < misfits(solid)
    solid = solid + 1;
  end
  isTitle = filled == 1 & isText(:, 1) & max(filled) > 1;
  score = compat_sum_along(isText, 2) .* double(misfits > 0 & ~isTitle & (1:numel(filled))' < solid);
  namesRow = 0;
  firstRow = min([find(~isTitle, 1), solid]);
  if any(score > 0)
    rows = find(score == max(score));
    namesRow = rows(end);
    if numel(rows) > 1 && rows(end - 1) == namesRow - 1 && read_layout_units(grid, namesRow)
      namesRow = namesRow - 1;
    end
    firstRow = namesRow + 1;
    if firstRow < solid && values(firstRow) == 0 && read_layout_units(grid, firstRow)
      firstRow = firstRow + 1;
    end
  end
end

function isUnits = read_layout_units(grid, row)
  % Units are mostly short or bracketed, and stand right under the names.
  texts = compat_fields_text(compat_fields_at(grid, find(grid.row == row)));
  short = cellfun('length', texts) <= 4 | strncmp(texts, '[', 1) | strncmp(texts, '(', 1);
  above = compat_fields_at(grid, find(grid.row == row - 1));
  isUnits = grid.line(row) == grid.line(row - 1) + 1 && mean(double(short)) >= 0.5 && grid.text(above.first(1)) ~= '#';
end
