function T = vertcat(varargin)
  % Stack tables that have the same variables, in any order, and cells with a column for each variable.
  tables = find(cellfun(@istable, varargin));
  T = varargin{tables(1)};
  for k = tables
    if size(T, 2) == 0
      T = varargin{k};
    end
  end
  [~, names] = compat_table_parts(T);
  pieces = cell(nargin, numel(names));
  rowNames = cell(nargin, 1);
  used = false(nargin, 1);
  for k = 1:nargin
    used(k) = size(varargin{k}, 2) > 0;
    if used(k)
      [columns, rowNames{k}] = vertcat_columns(varargin{k}, names);
      pieces(k, :) = columns;
    end
  end
  columns = cell(size(names));
  for k = 1:numel(names)
    columns{k} = vertcat_join(pieces(used, k), names{k});
  end
  T = compat_table(columns, names, vertcat_row_names(rowNames(used), pieces(used, :)), T);
end

function [columns, rowNames] = vertcat_columns(piece, names)
  if iscell(piece) && size(piece, 2) == numel(names)
    columns = compat_cell_columns(piece);
    rowNames = {};
    return
  elseif ~istable(piece)
    error('table: only tables, and cells with one column for each variable, can be stacked.');
  end
  [columns, given, rowNames] = compat_table_parts(piece);
  places = compat_name_index(names, given);
  if numel(given) ~= numel(names) || any(places == 0)
    error(['table: stacked tables must have the same variables. One has ', compat_listed(names), ...
           ', and another ', compat_listed(given), '.']);
  end
  columns = columns(places');
end

function column = vertcat_join(pieces, name)
  filled = ~cellfun(@isempty, pieces);
  if any(filled)
    pieces = pieces(filled);
  end
  if any(cellfun(@compat_is_wrapped, pieces))
    column = compat_wrapped_cat(1, pieces);
  elseif any(cellfun(@iscell, pieces)) && any(cellfun(@isnumeric, pieces))
    error(['table: ', name, ' is a cell in one table and numeric in another. Convert one, as with str2double.']);
  else
    column = vertcat(pieces{:});
  end
end

function rowNames = vertcat_row_names(given, pieces)
  rowNames = {};
  if all(cellfun('isempty', given))
    return
  end
  for k = 1:numel(given)
    names = given{k};
    for row = numel(names) + 1:size(pieces{k, 1}, 1)
      names{row} = sprintf('Row%d', numel(rowNames) + row);
    end
    rowNames = [rowNames; names(:)];
  end
  if compat_has_repeats(rowNames)
    error('table: stacked tables must not share a row name.');
  end
end
