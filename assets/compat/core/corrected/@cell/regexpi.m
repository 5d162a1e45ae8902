function varargout = regexpi(text, varargin)
  % Match a pattern in any case in each text of a cell array, and give a cell for each even if there is one.
  varargout = compat_regexp('regexpi', max(nargout, 1), text, varargin);
end
