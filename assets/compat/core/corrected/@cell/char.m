function text = char(varargin)
  % Stack texts as rows. Nelson's own crashes on an empty cell.
  if nargin == 1 && isempty(varargin{1})
    compat_used('char');
    text = '';
  else
    text = builtin('char', varargin{:});
  end
end
