function options = detectImportOptions(file, varargin)
  % Find how a delimited text file is laid out, as options for readtable, readmatrix and readcell.
  % options = detectImportOptions(file), detectImportOptions(file, Name, Value, ...) with the names of readtable
  % The result is a struct. Change Delimiter, CommentStyle, DataLines, VariableNames, VariableTypes and
  % SelectedVariableNames in it, or use setvartype and setvaropts.
  % Example:
  %   file = [tempname(), '.csv'];
  %   filewrite(file, {'id,temp'; '1,20'; '2,21'});
  %   options = detectImportOptions(file);
  %   options.SelectedVariableNames = {'temp'};
  %   T = readtable(file, options)
  %   delete(file);
  [columns, names] = compat_table_parts(readtable(file, varargin{:}));
  own = struct('ReadVariableNames', [], 'VariableNamingRule', '', 'PreserveVariableNames', [], 'TextType', '', ...
               'DatetimeType', '', 'DurationType', '');
  reading = compat_read_options('detectImportOptions', varargin, own);
  grid = compat_read_grid(file, reading);
  [namesRow, firstRow] = compat_read_layout(grid, reading, reading.ReadVariableNames);
  lines = [0; grid.line; max([0; grid.line]) + 1];
  types = regexprep(cellfun(@class, columns, 'UniformOutput', false), '^cell$', 'char');
  settings = struct('InputFormat', '', 'DatetimeFormat', '', 'TimeZone', '', 'TreatAsMissing', {{}}, ...
                    'FillValue', [], 'DecimalSeparator', '');
  options = struct('Delimiter', {num2cell(grid.delimiter)}, 'LineEnding', {{'\n', '\r', '\r\n'}}, ...
                   'CommentStyle', reading.CommentStyle, 'EmptyLineRule', 'skip', ...
                   'VariableNamesLine', lines(namesRow + 1), 'DataLines', [lines(firstRow + 1), Inf], ...
                   'RowNamesColumn', 0, 'VariableNames', {names}, 'VariableTypes', {types}, ...
                   'SelectedVariableNames', {names}, 'VariableOptions', {repmat({settings}, size(names))});
  pairs = {};
  for k = 1:2:numel(varargin)
    if ~any(strcmpi(varargin{k}, fieldnames(own)))
      pairs = [pairs, varargin(k:k + 1)];
    end
  end
  options.Detected = struct('pairs', {pairs}, 'names', {names}, 'namesLine', options.VariableNamesLine, ...
                            'fields', {[fieldnames(options); {'Detected'}]});
end
