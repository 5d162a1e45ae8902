function value = noticed(code, fragment)
  % Return the value of a handle, and fail unless it gave a notice that holds fragment, or none if that is empty.
  record = tempname();
  setenv('NELSON_MCP_COMPAT_RECORD', record);
  value = code();
  setenv('NELSON_MCP_COMPAT_RECORD', '');
  notices = '';
  if isfile(record)
    notices = regexprep(fileread(record), 'used \w+\s*', '');
  end
  if isempty(fragment) ~= isempty(notices) || (~isempty(fragment) && isempty(strfind(notices, fragment)))
    error(['want a notice with "', fragment, '", got "', notices, '"']);
  end
end
