function places = compat_import_places(caller, options, wanted)
  % The places, as a row, of the variables of import options that the cell wanted names or numbers; all if it is empty.
  if ~compat_is_import_options({options})
    error([caller, ': the options must come from detectImportOptions.']);
  end
  names = reshape(compat_text_cell(options.VariableNames), 1, []);
  places = 1:numel(names);
  if ~isempty(wanted)
    places = compat_table_variables(compat_table(cell(size(names)), names, {}), wanted{1});
  end
end
