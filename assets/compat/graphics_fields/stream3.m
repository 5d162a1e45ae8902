function paths = stream3(varargin)
  % Follow a vector field in space from starting points. Each cell of the result has columns of x, y and z.
  % stream3(X, Y, Z, U, V, W, startx, starty, startz), stream3(U, V, W, ...), stream3(..., [step, maxvertices])
  % Example:
  %   paths = stream3(ones(3, 3, 3), zeros(3, 3, 3), ones(3, 3, 3), 1, 2, 1);
  paths = compat_streams('stream3', varargin, 3);
end
