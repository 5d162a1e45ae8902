function T = table(varargin)
  % Make a table of named variables, which have the same number of rows.
  % T = table(var1, ..., varN) names them after the inputs, or else Var1 to VarN.
  % T = table('Size', [rows, variables], 'VariableTypes', types) fills them with zeros or missing values.
  % T = table(..., 'VariableNames', names, 'RowNames', names)
  %
  % Example:
  %   T = table(datetime(2024, 3, [1; 2]), [20.5; -999], 'VariableNames', {'day', 'temp'});
  %   T.temp(T.temp == -999) = NaN
  defaults = struct('VariableNames', [], 'RowNames', {{}}, 'Size', [], 'VariableTypes', {{}});
  count = 0;
  while count < nargin && ~table_is_option(varargin{count + 1}, fieldnames(defaults))
    count = count + 1;
  end
  options = compat_named_values('table', defaults, varargin(count + 1:end));
  columns = varargin(1:count);
  if ~isempty(options.Size)
    columns = table_blank(options.Size, compat_text_cell(options.VariableTypes));
  end
  if isnumeric(options.VariableNames)
    names = cell(size(columns));
    for k = 1:numel(columns)
      if k <= count
        names{k} = inputname(k);
      end
      if isempty(names{k}) || any(strcmp(names{k}, names(1:k - 1)))
        names{k} = sprintf('Var%d', k);
      end
    end
  else
    names = compat_text_cell(options.VariableNames);
  end
  if numel(names) ~= numel(columns)
    error(sprintf('table: there are %d variables and %d VariableNames.', numel(columns), numel(names)));
  end
  T = compat_table(columns, names, compat_text_cell(options.RowNames));
end

function answer = table_is_option(value, names)
  answer = (ischar(value) && size(value, 1) == 1 && numel(value) > 1) || ...
           (isstring(value) && isscalar(value) && any(strcmp(value, names)));
end

function columns = table_blank(sizes, types)
  if numel(sizes) ~= 2 || numel(types) ~= sizes(2)
    error('table: Size must be [rows, variables], with one of VariableTypes for each variable.');
  end
  kinds = {'datetime', 'duration', 'categorical', 'string', 'cellstr', 'char', 'cell'};
  samples = {NaT(), duration(), categorical(NaN), "", {''}, {''}, {[]}};
  columns = cell(1, sizes(2));
  for k = 1:sizes(2)
    kind = find(strcmp(types{k}, kinds));
    if isempty(kind)
      columns{k} = cast(zeros(sizes(1), 1), types{k});
    else
      columns{k} = compat_blank_rows(samples{kind}, sizes(1));
    end
  end
end
