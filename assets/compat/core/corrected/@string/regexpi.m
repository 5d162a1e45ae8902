function varargout = regexpi(text, varargin)
  % Match a pattern in strings in any case, and give the texts that are found as strings too.
  varargout = compat_regexp('regexpi', max(nargout, 1), text, varargin);
end
