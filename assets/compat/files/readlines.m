function lines = readlines(file, varargin)
  % Read a text file into a column of strings, one for each line.
  % lines = readlines(file), readlines(file, 'EmptyLineRule', 'skip', 'Encoding', name)
  % A file that ends with a line break gives a last line that is empty.
  % Example:
  %   file = [tempname(), '.txt'];
  %   writelines(["one"; "two"], file);
  %   lines = readlines(file)
  %   delete(file);
  options = compat_named_values('readlines', struct('EmptyLineRule', 'read', 'Encoding', 'UTF-8'), varargin);
  options.caller = 'readlines';
  text = compat_file_text(char(file), options);
  feeds = find(text == char(10));
  text(feeds) = char(0);
  texts = compat_fields_text(struct('text', text, 'first', [1; feeds(1:end - 1, 1) + 1], 'last', feeds - 1));
  if strcmp(compat_one_of('readlines', 'EmptyLineRule', options.EmptyLineRule, {'read', 'skip'}), 'skip')
    texts = texts(~cellfun('isempty', strtrim(texts)));
  end
  lines = string(texts);
end
