function varargout = fileparts(path)
  % Split a path that is a string into its folder, name and extension.
  [folder, name, extension] = fileparts(compat_text('fileparts', path));
  varargout = {string(folder), string(name), string(extension)};
end
