function values = compat_text_each(caller, value, shape)
  % Give a cell with a position or a text for each element of an array of this shape, from one or from as many.
  if isnumeric(value)
    values = num2cell(double(value));
  else
    values = compat_texts(caller, value);
  end
  if isscalar(values)
    values = repmat(values, shape);
  elseif ~isequal(size(values), shape)
    error([caller, ':size'], [caller, ': give one position or text, or an array of the size of the first input.']);
  end
end
