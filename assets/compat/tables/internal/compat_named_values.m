function options = compat_named_values(caller, options, given)
  % Overwrite a struct of defaults with name-value pairs, whose names may be in any case. A string becomes char.
  names = fieldnames(options);
  for k = 1:2:numel(given)
    if ~(ischar(given{k}) || isstring(given{k})) || k == numel(given)
      error([caller, ': options must be pairs of a name and a value.']);
    end
    name = compat_one_of(caller, 'an option', given{k}, names);
    value = given{k + 1};
    if isstring(value) && isscalar(value)
      value = char(value);
    end
    options.(name) = value;
  end
end
