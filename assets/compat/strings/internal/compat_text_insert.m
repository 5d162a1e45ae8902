function result = compat_text_insert(caller, value, marks, additions, after)
  % Do the work of insertBefore and insertAfter.
  texts = compat_texts(caller, value);
  marks = compat_text_each(caller, marks, size(texts));
  additions = compat_text_each(caller, compat_texts(caller, additions), size(texts));
  result = compat_texts_like(compat_apply(@compat_text_add, texts, marks, additions, {after}, {caller}), value);
end
