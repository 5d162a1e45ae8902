function [body, options, variables] = compat_import_body(caller, file, given, own)
  % Read the lines and the variables that import options choose, as a body (see compat_read_body).
  % given holds the import options and further pairs, and own the caller's defaults.
  % variables has the names, the types and the settings of the body's columns.
  import = given{1};
  detected = import.Detected;
  unknown = fieldnames(rmfield(import, detected.fields));
  span = import.DataLines;
  if ~isempty(unknown)
    error([caller, ': the import option ', unknown{1}, ' is not supported.']);
  elseif numel(span) > 2 || import.RowNamesColumn ~= 0 || ~strcmp(import.EmptyLineRule, 'skip')
    error([caller, ': DataLines must be one range, RowNamesColumn 0, and EmptyLineRule ''skip''.']);
  end
  span = [span(:); Inf];
  pairs = [detected.pairs, {'Delimiter', import.Delimiter, 'CommentStyle', char(import.CommentStyle), ...
                            'NumHeaderLines', span(1) - 1}];
  marks = cellfun(@(column) column.DecimalSeparator, import.VariableOptions, 'UniformOutput', false);
  marks = unique([marks{:}]);
  if ~isempty(marks)
    pairs = [pairs, {'DecimalSeparator', marks}];
  end
  options = compat_read_options(caller, [pairs, given(2:end)], own);
  body = compat_read_body(compat_read_grid(file, options), options, 0, 1);

  names = reshape(compat_text_cell(import.VariableNames), 1, []);
  selected = reshape(import.SelectedVariableNames, 1, []);
  if compat_is_text(import.SelectedVariableNames)
    selected = reshape(compat_text_cell(import.SelectedVariableNames), 1, []);
    % A selection may be older than a renaming.
    if all(compat_name_index(selected, detected.names) > 0) && ~all(compat_name_index(selected, names) > 0)
      selected = compat_name_index(selected, detected.names)';
    end
  end
  places = compat_import_places(caller, import, {selected});
  if import.VariableNamesLine ~= detected.namesLine && isequal(names, detected.names)
    error([caller, ': to take the names from another line, give detectImportOptions ''NumHeaderLines'', ', ...
           sprintf('%d', import.VariableNamesLine - 1), '.']);
  elseif size(body.first, 2) > numel(names)
    error([caller, ': ', char(file), sprintf(' has %d columns, but the import options name %d. ', ...
           size(body.first, 2), numel(names)), 'Give the Delimiter to detectImportOptions, for this file.']);
  end
  rows = find(body.line <= span(2));
  % Columns at the right that hold nothing are not in the body yet.
  blank = find(body.text == char(0), 1);
  fills = struct('first', blank, 'last', blank - 1, 'numbers', NaN, 'marked', false, 'absent', true);
  for field = fieldnames(fills)'
    whole = [body.(field{1}), repmat(fills.(field{1}), numel(body.line), 1)];
    body.(field{1}) = whole(rows, min(places, size(whole, 2)));
  end
  body.line = body.line(rows);
  types = reshape(compat_text_cell(import.VariableTypes), 1, []);
  variables = struct('names', {names(places)}, 'types', {types(places)}, 'settings', {import.VariableOptions(places)});
  for k = 1:numel(places)
    settings = variables.settings{k};
    marked = compat_fields_match(compat_read_column(body, k), compat_text_cell(settings.TreatAsMissing));
    body.marked(:, k) = body.marked(:, k) | marked;
    body.absent(:, k) = body.absent(:, k) | marked;
    body.numbers(find(marked), k) = NaN;
  end
end
