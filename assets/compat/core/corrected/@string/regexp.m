function varargout = regexp(text, varargin)
  % Match a pattern in strings, and give the texts that are found as strings too.
  varargout = compat_regexp('regexp', max(nargout, 1), text, varargin);
end
