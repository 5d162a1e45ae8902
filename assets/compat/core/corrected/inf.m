function A = inf(varargin)
  % Make an array of Inf.
  % inf, inf(n), inf(m, n, ...), inf([m n ...]), inf(..., 'single'), inf(..., 'like', prototype)
  % Example:
  %   inf(2)

  % Inf.m is in a class folder, since many file systems cannot hold both names in one.
  if nargin == 0
    A = builtin('inf');
  else
    A = Inf(varargin{:});
  end
end
