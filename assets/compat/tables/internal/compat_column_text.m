function texts = compat_column_text(column)
  % Write each row of a table variable for display, as a column cell.
  texts = cell(size(column, 1), 1);
  sizes = size(column);
  if ndims(column) > 2 || size(column, 2) > 10 && ~ischar(column) || isstruct(column) || istable(column)
    texts(:) = {['1', sprintf('x%d', sizes(2:end)), ' ', class(column)]};
  elseif ischar(column)
    texts = cellstr(column);
  else
    if compat_is_wrapped(column)
      parts = cellstr(column);
    else
      parts = cell(sizes);
      for k = 1:numel(parts)
        parts{k} = column_text_element(column(k));
      end
    end
    for row = 1:numel(texts)
      spaced = [parts(row, :); repmat({'    '}, 1, sizes(2))];
      texts{row} = ['', spaced{1:end - 1}];
    end
  end
end

function text = column_text_element(value)
  words = {'false', 'true'};
  if iscell(value) && ischar(value{1}) && size(value{1}, 1) <= 1
    text = ['{''', strrep(value{1}, char(10), char(8629)), '''}'];
  elseif iscell(value) && isnumeric(value{1}) && isscalar(value{1})
    text = ['{[', column_text_element(value{1}), ']}'];
  elseif iscell(value)
    sizes = sprintf('%dx', size(value{1}));
    text = ['{', sizes(1:end - 1), ' ', class(value{1}), '}'];
  elseif islogical(value)
    text = words{1 + value};
  elseif ~isnumeric(value) && ismissing(value)
    text = '<missing>';
  elseif isstring(value)
    text = ['"', strrep(char(value), char(10), char(8629)), '"'];
  elseif ~isreal(value) || ~isfinite(value) || isinteger(value)
    text = num2str(value);
  elseif value == fix(value) && abs(value) < 1e15
    text = sprintf('%.0f', double(value));
  else
    setting = format();
    text = sprintf(['%.', sprintf('%d', 5 + 10 * strncmp(setting.NumericFormat, 'long', 4)), 'g'], double(value));
  end
end
