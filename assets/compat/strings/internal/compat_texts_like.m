function value = compat_texts_like(texts, like)
  % Give a cell array of character vectors as the kind of text that like is, and missing where like is.
  empty = cellfun('isempty', texts);
  if any(empty(:))
    texts(empty) = {''};
  end
  if isstring(like)
    value = string(texts);
    if isequal(size(value), size(like)) && any(ismissing(like(:)))
      value(ismissing(like)) = string(NaN);
    end
  elseif ischar(like)
    value = texts{1};
  else
    value = texts;
  end
end
