function varargout = format(varargin)
  % Set how numbers are displayed. Nelson's own knows 'rat' only as 'rational'.
  varargin(strcmpi(varargin, 'rat')) = {'rational'};
  varargout = cell(1, nargout);
  if nargout == 0
    builtin('format', varargin{:});
  else
    varargout{1} = builtin('format', varargin{:});
  end
end
