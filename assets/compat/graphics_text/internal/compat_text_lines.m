function text = compat_text_lines(value)
  % One row of characters, with newlines between the lines, from any value that a String property takes.
  if ischar(value) && size(value, 1) <= 1
    text = reshape(value, 1, []);
    return
  elseif isnumeric(value) || islogical(value)
    text = '';
    if ~isempty(value)
      text = sprintf('%g\n', double(value));
      text = text(1:end - 1);
    end
    return
  elseif ~iscell(value)
    if ~any(strcmp(class(value), {'char', 'string', 'categorical', 'datetime', 'duration'}))
      error('graphics:text', ['Text must be characters, strings, numbers or a cell of them, not a ', class(value), '.']);
    end
    value = cellstr(value);
  end
  text = '';
  for k = 1:numel(value)
    text = [text, compat_text_lines(value{k}), char(10)];
  end
  text = text(1:end - 1);
end
