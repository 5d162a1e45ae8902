function A = Inf(varargin)
  % Make an array of Inf, with the arguments that zeros takes.
  if nargin == 2 && isnumeric(varargin{2}) && varargin{1} > 0 && varargin{2} > 0
    A = builtin('Inf', varargin{:});
  else
    A = compat_filled('Inf', Inf, varargin);
  end
end
