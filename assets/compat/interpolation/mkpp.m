function pp = mkpp(breaks, coefs, dim)
  % Make a piecewise polynomial from its breaks and coefficients.
  % pp = mkpp(breaks, coefs), mkpp(breaks, coefs, d) for values of size d
  % A row of coefs holds falling powers of the distance from the left break of its piece.
  % Example:
  %   pp = mkpp([0, 1, 2], [1, 0, 0; -1, 2, 1]);
  narginchk(2, 3);
  if nargin < 3
    dim = 1;
  end
  pieces = numel(breaks) - 1;
  order = numel(coefs) / (pieces * prod(dim));
  if pieces < 1 || order < 1 || order ~= fix(order)
    error('mkpp:size', 'mkpp: coefs must have a row for each piece and each element of the value.');
  end
  pp = struct('form', 'pp', 'breaks', reshape(breaks, 1, []), 'coefs', reshape(coefs, [], order), ...
    'pieces', pieces, 'order', order, 'dim', dim);
end
