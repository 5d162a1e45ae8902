function A = true(varargin)
  % Make an array of true: true(n), true(m, n, ...) or true([m n ...]).
  if nargin > 1 || isscalar(varargin{1})
    A = builtin('true', varargin{:});
  else
    compat_used('true');
    sizes = num2cell(varargin{1} .* (varargin{1} > 0));
    A = builtin('true', sizes{:});
  end
end
