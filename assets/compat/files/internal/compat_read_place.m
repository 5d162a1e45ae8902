function text = compat_read_place(body, row, column)
  % Name a field of a body (see compat_read_body) in a message: its value, line and file.
  value = reshape(body.text(body.first(row, column):body.last(row, column)), 1, []);
  text = ['''', value, ''' on line ', sprintf('%d', body.line(row)), ' of ', body.file];
end
