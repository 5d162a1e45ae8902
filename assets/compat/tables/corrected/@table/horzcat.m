function T = horzcat(varargin)
  % Put tables side by side. The columns of a cell become further variables.
  columns = {};
  names = {};
  rowNames = {};
  for k = 1:nargin
    piece = varargin{k};
    if istable(piece)
      if ~isempty(rowNames) && ~isempty(piece.Properties.RowNames)
        piece = piece(rowNames, :);
      end
      [added, addedNames, addedRows] = compat_table_parts(piece);
      if isempty(rowNames)
        rowNames = addedRows;
      end
    elseif iscell(piece) || isempty(piece)
      added = compat_cell_columns(piece);
      addedNames = compat_numbered_names('Var', numel(names) + (1:numel(added)));
    else
      error(['table: a ', class(piece), ' cannot be put beside a table. Use T.name = values, or addvars.']);
    end
    columns = [columns, added];
    names = [names, addedNames];
  end
  T = compat_table(columns, names, rowNames, varargin{find(cellfun(@istable, varargin), 1)});
end
