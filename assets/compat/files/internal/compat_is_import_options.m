function answer = compat_is_import_options(inputs)
  % Tell whether the inputs after a file's name start with Nelson's object of import options.
  answer = ~isempty(inputs) && isa(inputs{1}, 'DelimitedTextImportOptions');
end
