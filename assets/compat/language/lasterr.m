function varargout = lasterr()
  % Give the message of the last error.
  % [message, identifier] = lasterr()
  % Example:
  %   message = lasterr();
  last = lasterror();
  varargout = {last.message, last.identifier};
end
