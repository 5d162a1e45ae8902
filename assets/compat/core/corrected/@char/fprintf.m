function varargout = fprintf(format, varargin)
  % Print values in a format, as sprintf lays them out.
  % fprintf(format, A1, ..., An), fprintf(file, format, A1, ..., An), count = fprintf(...)
  % Example:
  %   fprintf('%-6s|%d\n', 'ab', 2.5)
  if compat_format_is_plain(format, varargin)
    count = builtin('fprintf', format, varargin{:});
  else
    compat_used('fprintf');
    count = builtin('fprintf', '%s', compat_format('fprintf', format, varargin));
  end
  if nargout > 0
    varargout = {count};
  end
end
