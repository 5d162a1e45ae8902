function T = compat_table(columns, names, rowNames, source)
  % Make a table in Nelson's own layout. Units and descriptions are taken by name from the table source, if given.
  % For T.x(k) = v, Nelson looks x up among the object's own fields and not through subsref, so each variable is
  % there too. The two share their memory.
  names = reshape(names, 1, numel(names));
  data = struct();
  types = cell(size(names));
  for k = 1:numel(names)
    if isfield(data, names{k})
      error(['table: there are two variables named ', names{k}, '.']);
    elseif isempty(names{k}) || strcmp(names{k}, 'Properties')
      error(['table: ''', names{k}, ''' cannot be the name of a variable.']);
    elseif size(columns{k}, 1) ~= size(columns{1}, 1)
      error('All table variables must have the same number of rows.');
    end
    data.(names{k}) = columns{k};
    types{k} = class(columns{k});
  end
  if isempty(rowNames)
    rowNames = {};
  elseif ~isempty(names) && numel(rowNames) ~= size(columns{1}, 1)
    error('table: RowNames must have one name for each row.');
  else
    rowNames = rowNames(:);
  end
  described = struct('VariableNames', {names}, 'VariableTypes', [], 'RowNames', {rowNames}, ...
                     'VariableUnits', {{}}, 'VariableDescriptions', {{}}, 'Description', '', 'UserData', []);
  described.VariableTypes = string(types);
  if nargin > 3
    described = table_inherit(described, source);
  end
  % Nelson gives an object in the first field the class of its owner, so a variable must not come first.
  inner = struct('data', data, 'Version', 1, 'Properties', described);
  for k = find(~strcmp(names, 'data') & ~strcmp(names, 'Version'))
    inner.(names{k}) = columns{k};
  end
  T = class(inner, 'table');
end

function described = table_inherit(described, source)
  inner = struct(source);
  given = inner.Properties;
  if ~isfield(given, 'VariableUnits')
    return
  end
  described.Description = given.Description;
  described.UserData = given.UserData;
  for field = {'VariableUnits', 'VariableDescriptions'}
    if ~isempty(given.(field{1}))
      texts = [{''}, given.(field{1})];
      described.(field{1}) = texts(compat_name_index(described.VariableNames, given.VariableNames)' + 1);
    end
  end
end
