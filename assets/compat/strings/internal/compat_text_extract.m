function result = compat_text_extract(caller, value, marks, after)
  % Do the work of extractBefore and extractAfter.
  texts = compat_texts(caller, value);
  texts = compat_apply(@compat_text_beside, texts, compat_text_each(caller, marks, size(texts)), {after}, {caller});
  absent = ~cellfun(@ischar, texts);
  result = compat_texts_like(texts, value);
  if isstring(result) && any(absent(:))
    result(absent) = string(NaN);
  end
end
