function A = false(varargin)
  % Make an array of false: false(n), false(m, n, ...) or false([m n ...]).
  if nargin > 1 || isscalar(varargin{1})
    A = builtin('false', varargin{:});
  else
    compat_used('false');
    sizes = num2cell(varargin{1} .* (varargin{1} > 0));
    A = builtin('false', sizes{:});
  end
end
