function file = saved(text)
  % Write text, in which \n, \r and \t are escapes, to a new file whose name has an accent.
  text = strrep(strrep(strrep(text, '\n', char(10)), '\r', char(13)), '\t', char(9));
  file = [tempname(), ' relev', char(233), '.csv'];
  id = fopen(file, 'w');
  fwrite(id, unicode2native(text, 'UTF-8'), 'uint8');
  fclose(id);
end
