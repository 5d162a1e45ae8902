function varargout = warning(first, varargin)
  % Show a warning whose first argument is a string.
  if nargout > 0
    varargout = cell(1, nargout);
    [varargout{:}] = warning(char(first), varargin{:});
  else
    warning(char(first), varargin{:});
  end
end
