function A = readmatrix(file, varargin)
  % Read the numbers of a delimited text file into a matrix.
  % A = readmatrix(file)
  % A = readmatrix(file, Name, Value, ...)
  % A = readmatrix(file, options, ...) takes options from detectImportOptions.
  %
  % The layout is found as in readtable. Titles and names are skipped, and other text becomes NaN, with a notice.
  % Names: OutputType (a numeric class, 'char' or 'string'), Delimiter, DecimalSeparator, ThousandsSeparator,
  % NumHeaderLines, TreatAsMissing, CommentStyle, ConsecutiveDelimitersRule, Encoding.
  %
  % Example:
  %   file = [tempname(), '.csv'];
  %   filewrite(file, {'x;y'; '1;2,5'; '2;3,75'});
  %   A = readmatrix(file, 'Delimiter', ';', 'DecimalSeparator', ',')
  %   delete(file);
  defaults = struct('OutputType', 'double');
  if compat_is_import_options(varargin)
    [body, options] = compat_import_body('readmatrix', file, varargin, defaults);
  else
    options = compat_read_options('readmatrix', varargin, defaults);
    grid = compat_read_grid(file, options);
    [namesRow, firstRow] = compat_read_layout(grid, options, false);
    body = compat_read_body(grid, options, namesRow, firstRow);
  end
  type = compat_one_of('readmatrix', 'OutputType', options.OutputType, {'double', 'single', 'char', 'string', ...
                       'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64'});
  if any(strcmp(type, {'char', 'string'}))
    A = reshape(compat_fields_text(compat_fields_at(body, 1:numel(body.first))), size(body.first));
    A(body.marked) = {''};
    if strcmp(type, 'string')
      A = compat_strings(A, cellfun('isempty', A));
    end
    return
  end
  lost = isnan(body.numbers) & ~body.absent;
  for column = find(compat_sum_along(lost, 1) > 0)
    compat_read_lost(body, column, sprintf('column %d', column), lost(:, column), 'numbers');
  end
  A = cast(body.numbers, type);
end
