function answer = isnat(t)
  % Tell which elements of a datetime array are missing.
  %
  % Example:
  %   isnat([datetime(2024, 3, 1), NaT])
  if ~isa(t, 'datetime')
    error(['isnat: the input must be a datetime, not a ', class(t), '. Use ismissing.']);
  end
  answer = isnan(compat_unwrap(t));
end
