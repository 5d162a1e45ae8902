function fields = compat_fields_at(fields, chosen)
  % Keep the fields (see compat_text_fields) at some indices, as a column.
  fields.first = reshape(fields.first(chosen), [], 1);
  fields.last = reshape(fields.last(chosen), [], 1);
end
