function A = nan(varargin)
  % Make an array of NaN.
  % nan, nan(n), nan(m, n, ...), nan([m n ...]), nan(..., 'single'), nan(..., 'like', prototype)
  % Example:
  %   nan(2)

  % NaN.m is in a class folder, since many file systems cannot hold both names in one.
  if nargin == 0
    A = builtin('nan');
  else
    A = NaN(varargin{:});
  end
end
