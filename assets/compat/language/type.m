function type(name)
  % Print a text file, or the source of a function.
  % type(name)
  % Example:
  %   type('strjoin');
  name = compat_text('type', name);
  file = name;
  if ~isfile(file)
    file = which(regexprep(name, '\.m$', ''));
  end
  if isempty(file) || ~isfile(file) || ~isfile(name) && ~endsWith(file, '.m')
    compat_stat_error('type', 'there is no file or function file named ''%s''.', name);
  end
  disp(fileread(file));
end
