function texts = compat_texts(caller, value)
  % Give a character vector, a string array or a cell array of character vectors as such a cell array.
  % A missing string becomes ''; compat_texts_like puts it back.
  if ischar(value) && (isrow(value) || isempty(value))
    texts = {value};
  elseif isstring(value)
    if any(ismissing(value(:)))
      value(ismissing(value)) = string('');
    end
    texts = cell(size(value));
    if ~isempty(value)
      texts = reshape(cellstr(value), size(value));
    end
  elseif iscellstr(value)
    texts = value;
  else
    error([caller, ':text'], [caller, ': expected a character vector, a string array or a cell array of ', ...
                              'character vectors, not this ', class(value), '.']);
  end
end
