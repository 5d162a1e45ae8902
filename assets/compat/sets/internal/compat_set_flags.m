function flags = compat_set_flags(caller, options, known)
  % Read the trailing words of a set function into a struct with a true or false field for each known word.
  flags = cell2struct(repmat({false}, numel(known), 1), known(:), 1);
  for k = 1:numel(options)
    word = options{k};
    if ~ischar(word) && ~isstring(word)
      error([caller, ':option'], [caller, ': an option must be one of ', strjoin(known, ', '), '.']);
    end
    word = validatestring(word, known, caller);
    flags.(word) = true;
  end
  if isfield(flags, 'stable') && flags.stable && flags.sorted
    error([caller, ':option'], [caller, ': give ''stable'' or ''sorted'', not both.']);
  end
end
