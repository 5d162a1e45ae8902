function varargout = fprintf(file, varargin)
  % Write values to a file in a format.
  if nargin < 2 || ~(ischar(varargin{1}) || isStringScalar(varargin{1}))
    compat_stat_error('fprintf', 'a format is needed, as in fprintf(''%%g\\n'', x).');
  end
  format = char(varargin{1});
  values = varargin(2:end);
  if compat_format_is_plain(format, values)
    count = builtin('fprintf', file, varargin{:});
  else
    compat_used('fprintf');
    count = builtin('fprintf', file, '%s', compat_format('fprintf', format, values));
  end
  if nargout > 0
    varargout = {count};
  end
end
