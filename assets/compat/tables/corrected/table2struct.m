function S = table2struct(T, varargin)
  % Turn a table into a struct array with an element for each row.
  % table2struct(T, 'ToScalar', true) gives one struct whose fields are the variables.
  %
  % Example:
  %   table2struct(table(datetime(2024, 3, [1; 2]), {'a'; 'b'}))
  options = compat_named_values('table2struct', struct('ToScalar', false), varargin);
  [columns, names] = compat_table_parts(T);
  if options.ToScalar
    S = struct();
    for k = 1:numel(names)
      S.(names{k}) = columns{k};
    end
  elseif isempty(names)
    S = struct(zeros(0, 1));
  else
    S = cell2struct(table2cell(T)', names', 1);
  end
end
