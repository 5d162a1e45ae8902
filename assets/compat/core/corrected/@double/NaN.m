function A = NaN(varargin)
  % Make an array of NaN, with the arguments that zeros takes.
  if nargin == 2 && isnumeric(varargin{2}) && varargin{1} > 0 && varargin{2} > 0
    A = builtin('NaN', varargin{:});
  else
    A = compat_filled('NaN', NaN, varargin);
  end
end
