function column = compat_convert_column(column, type)
  % Convert a table variable to a class, or to 'cellstr'.
  if strcmp(type, 'cell') && ~iscell(column)
    column = num2cell(column);
  elseif any(strcmp(type, {'cellstr', 'char'}))
    column = compat_text_cell(string(column));
  elseif ~strcmp(type, class(column))
    if compat_is_text(column) && ~any(strcmp(type, {'string', 'categorical', 'datetime', 'duration'}))
      column = str2double(column);
    end
    column = feval(type, column);
  end
end
