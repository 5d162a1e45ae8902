function inner = compat_categorical_inner(caller, c)
  % The values, names and ordinal flag of a categorical, or an error for anything else.
  if ~isa(c, 'categorical')
    error([caller, ': the input must be a categorical, not a ', class(c), '. Convert it with categorical.']);
  end
  inner = struct(c);
end
