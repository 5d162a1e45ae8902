function values = compat_field_values(name, values)
  % Heights or colour values as a full array, or an error that says why they cannot be drawn.
  if ~isnumeric(values) && ~islogical(values)
    error('graphics:data', [name, ' must be numbers, not ', class(values), '.']);
  elseif ~isreal(values)
    if any(imag(values(:)) ~= 0)
      error('graphics:data', [name, ' must not be complex. Draw its abs, real or imag.']);
    end
    values = real(values);
  end
  if issparse(values)
    values = full(values);
  end
end
