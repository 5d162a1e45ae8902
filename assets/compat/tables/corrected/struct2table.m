function T = struct2table(S, varargin)
  % Make a table with a variable for each field of a struct.
  % The fields of a scalar struct are the columns. A struct array, or any with 'AsArray', true, gives a row an element.
  % The other option is RowNames.
  %
  % Example:
  %   struct2table(struct('city', {'Oslo'; 'Lima'}, 'temp', {3; 19}))
  if ~isstruct(S)
    error('struct2table: the input must be a struct.');
  end
  options = compat_named_values('struct2table', struct('AsArray', ~isscalar(S), 'RowNames', {{}}), varargin);
  names = fieldnames(S);
  columns = reshape(struct2cell(S), numel(names), numel(S))';
  if options.AsArray
    columns = compat_cell_columns(columns);
  end
  T = compat_table(columns, names, compat_text_cell(options.RowNames));
end
