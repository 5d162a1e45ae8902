function varargout = gplot(varargin)
  % Graph with an edge for each nonzero element of an adjacency matrix.
  % gplot(A, xy), gplot(A, xy, lineSpec); xy has a row for each node. [x, y] = gplot(A, xy) draws nothing.
  % Example:
  %   gplot(ones(3) - eye(3), [0 0; 1 0; 0.5 1], '-o');
  if nargin < 2 || size(varargin{2}, 2) < 2 || size(varargin{2}, 1) < max(size(varargin{1}))
    compat_chart_error('gplot', 'give an adjacency matrix, and a row of x and y for each of its nodes.');
  end
  [from, to] = find(varargin{1});
  xy = varargin{2};
  gaps = NaN(numel(from), 1);
  x = reshape([xy(from, 1), xy(to, 1), gaps]', [], 1);
  y = reshape([xy(from, 2), xy(to, 2), gaps]', [], 1);
  if nargout == 0
    plot(x, y, varargin{3:end});
  end
  varargout = compat_chart_outputs(nargout, x, y);
end
