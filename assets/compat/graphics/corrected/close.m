function varargout = close(varargin)
  % Close figures.
  % close, close(figures), close(numbers), close(name) or close('all'), with or without 'force' and 'hidden'
  % Example:
  %   figure();
  %   close('all', 'force');
  args = {};
  for k = 1:nargin
    value = varargin{k};
    if isa(value, 'string')
      value = char(value);
    end
    if ischar(value) && strcmpi(value, 'all')
      value = 'all';
    end
    if ~ischar(value) || ~any(strcmpi(value, {'force', 'hidden'}))
      args{end + 1} = value;
    end
  end
  status = true;
  if isempty(args) || ~isempty(args{1})
    status = builtin('close', args{:});
  end
  varargout = {};
  if nargout > 0
    varargout = {status};
  end
end
