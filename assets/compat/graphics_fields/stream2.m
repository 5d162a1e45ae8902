function paths = stream2(varargin)
  % Follow a vector field in the plane from starting points. Each cell of the result has columns of x and y.
  % stream2(X, Y, U, V, startx, starty), stream2(U, V, startx, starty), stream2(..., [step, maxvertices])
  % The step is a tenth of a cell of the grid unless given, and a line has at most 10000 vertices.
  % Example:
  %   paths = stream2(ones(3), zeros(3), 1, 2);
  paths = compat_streams('stream2', varargin, 2);
end
