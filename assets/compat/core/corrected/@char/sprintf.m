function varargout = sprintf(format, varargin)
  % Format values as text.
  % sprintf(format, A1, ..., An) repeats the format until the elements of the arrays are used up.
  % A value that its conversion cannot show, such as 2.5 for %d, is shown with %e.
  % Example:
  %   sprintf('%-*s|%d', 6, 'ab', 2.5)
  if compat_format_is_plain(format, varargin)
    varargout = {builtin('sprintf', format, varargin{:}), ''};
  else
    compat_used('sprintf');
    varargout = {compat_format('sprintf', format, varargin), ''};
  end
end
