function places = compat_table_variables(T, wanted)
  % The places, as a row, of the variables of a table that are given by name, number, mask, test or vartype.
  [columns, names] = compat_table_parts(T);
  if ischar(wanted) && strcmp(wanted, ':')
    places = 1:numel(names);
  elseif compat_is_text(wanted)
    wanted = compat_text_cell(wanted);
    places = compat_name_index(wanted, names)';
    if any(places == 0)
      error(['table: there is no variable ''', wanted{find(places == 0, 1)}, '''. The variables are: ', ...
             compat_listed(names), '.']);
    end
  elseif isa(wanted, 'function_handle')
    places = find(cellfun(wanted, columns));
  elseif islogical(wanted)
    places = find(wanted);
  else
    places = double(wanted);
  end
  places = reshape(places, 1, numel(places));
  if any(places < 1 | places > numel(names) | places ~= fix(places))
    error(sprintf('table: a variable must be given by name, or by a number from 1 to %d.', numel(names)));
  end
end
