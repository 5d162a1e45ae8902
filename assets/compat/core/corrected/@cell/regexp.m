function varargout = regexp(text, varargin)
  % Match a pattern in each text of a cell array, and give a cell for each even if there is one.
  varargout = compat_regexp('regexp', max(nargout, 1), text, varargin);
end
