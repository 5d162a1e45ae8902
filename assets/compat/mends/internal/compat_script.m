function file = compat_script(name)
  % Find the file that run(name) means, and tell the server that it is about to run unmended.
  file = char(name);
  if isfile([file, '.m'])
    file = [file, '.m'];
  elseif ~isfile(file)
    found = which(regexprep(file, '\.m$', ''));
    if ischar(found) && endsWith(found, '.m') && isfile(found)
      file = found;
    end
  end
  if isfile(file)
    compat_record('ran', fullpath(file));
  end
end
