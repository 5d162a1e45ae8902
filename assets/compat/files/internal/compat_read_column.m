function fields = compat_read_column(body, column)
  % The fields (see compat_text_fields) of one column of a body (see compat_read_body).
  fields = struct('text', body.text, 'first', body.first(:, column), 'last', body.last(:, column));
end
