function T = movevars(T, variables, side, neighbour)
  % Move variables of a table.
  % movevars(T, variables, 'Before', other) and 'After' place them. movevars(T, variables) puts them last.
  %
  % Example:
  %   movevars(table([1; 2], [3; 4], 'VariableNames', {'a', 'b'}), 'b', 'Before', 'a')
  moved = compat_table_variables(T, variables);
  place = size(T, 2);
  if nargin > 2
    before = strcmp(compat_one_of('movevars', 'an option', side, {'Before', 'After'}), 'Before');
    place = compat_table_variables(T, neighbour) - before;
  end
  others = setdiff(1:size(T, 2), moved);
  T = T(:, [others(others <= place), moved, others(others > place)]);
end
