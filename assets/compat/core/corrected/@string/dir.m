function varargout = dir(name)
  % List the files that a string names.
  varargout = cell(1, nargout);
  if nargout == 0
    dir(compat_text('dir', name));
  else
    varargout{1} = dir(compat_text('dir', name));
  end
end
