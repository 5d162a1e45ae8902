function text = compat_text(caller, value)
  % Give a character vector or a single string as a character row.
  if isstring(value) && isscalar(value)
    value = char(value);
  end
  if ~ischar(value) || ~(isrow(value) || isempty(value))
    error([caller, ':text'], [caller, ': expected a character vector or one string, not this ', class(value), '.']);
  end
  text = reshape(value, 1, []);
end
