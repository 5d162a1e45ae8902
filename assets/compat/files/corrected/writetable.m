function writetable(T, varargin)
  % Write a table to a text or XML file.
  % writetable(T), writetable(T, file) and writetable(..., Name, Value) take the options of Nelson's own.
  % Datetime, duration and categorical variables are written as they are displayed.
  %
  % Example:
  %   file = [tempname(), '.csv'];
  %   writetable(table(datetime(2024, 3, [1; 2]), [20.5; 21], 'VariableNames', {'day', 'temp'}), file);
  %   delete(file);
  if mod(numel(varargin), 2) == 0
    name = inputname(1);
    if isempty(name)
      name = 'table';
    end
    varargin = [{[name, '.txt']}, varargin];
  end
  if istable(T)
    [columns, names, rowNames] = compat_table_parts(T);
    for k = 1:numel(columns)
      if compat_is_wrapped(columns{k})
        compat_used('writetable');
        columns{k} = cellstr(columns{k});
      end
    end
    T = compat_table(columns, names, rowNames);
  end
  builtin('writetable', T, varargin{:});
end
