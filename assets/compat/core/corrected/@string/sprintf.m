function varargout = sprintf(format, varargin)
  % Format values as a string.
  if ~isscalar(format) || compat_format_is_plain(char(format), varargin)
    varargout = {builtin('sprintf', format, varargin{:}), ''};
  else
    varargout = {string(sprintf(char(format), varargin{:})), ''};
  end
end
