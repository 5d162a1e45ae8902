function compat_no_method(name, value, owner)
  % Raise the error for a method that was called on something else.
  % Nelson looks for a method only when a plain function of its name exists.
  error([name, ':input'], [name, ': the first input must be ', owner, ', not a ', class(value), '.']);
end
