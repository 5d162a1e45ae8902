function rows = compat_table_row_places(T, wanted)
  % The places, as a column, of the rows of a table that are given by number, mask or name.
  if ischar(wanted) && strcmp(wanted, ':')
    rows = 1:size(T, 1);
  elseif compat_is_text(wanted)
    [~, ~, rowNames] = compat_table_parts(T);
    rows = compat_name_index(compat_text_cell(wanted), rowNames);
    if any(rows == 0)
      error('Row name not found.');
    end
  elseif islogical(wanted)
    rows = find(wanted);
  elseif isnumeric(wanted)
    rows = double(wanted);
  else
    error(['table: rows cannot be chosen by a ', class(wanted), '. Use numbers, a logical mask or row names.']);
  end
  rows = reshape(rows, numel(rows), 1);
end
