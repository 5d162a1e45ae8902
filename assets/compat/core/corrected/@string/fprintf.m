function varargout = fprintf(format, varargin)
  % Print values in a format that is a string.
  if isscalar(format) && ~compat_format_is_plain(char(format), varargin)
    count = fprintf(char(format), varargin{:});
  else
    count = builtin('fprintf', format, varargin{:});
  end
  if nargout > 0
    varargout = {count};
  end
end
