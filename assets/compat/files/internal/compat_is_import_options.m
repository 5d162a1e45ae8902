function answer = compat_is_import_options(inputs)
  % Tell whether the inputs after a file's name start with options from detectImportOptions.
  answer = ~isempty(inputs) && isstruct(inputs{1}) && isfield(inputs{1}, 'Detected');
end
