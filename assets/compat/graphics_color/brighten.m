function varargout = brighten(varargin)
  % Make a colormap lighter, for beta from 0 to 1, or darker, for beta from -1 to 0.
  % brighten(beta) and brighten(fig, beta) change a figure's map. newmap = brighten(map, beta) changes none.
  % Example:
  %   map = brighten(gray(8), 0.5);
  if nargin < 1 || nargin > 2 || ~isnumeric(varargin{end}) || ~isscalar(varargin{end}) || ~(abs(varargin{end}) <= 1)
    error('graphics:colormap', 'brighten takes a number from -1 to 1, after a colormap or a figure if any.');
  end
  beta = varargin{end};
  target = varargin(1:end - 1);
  if nargin == 2 && isnumeric(varargin{1})
    map = varargin{1};
    target = {};
  else
    map = colormap(target{:});
  end
  if beta > 0
    map = map .^ max(1 - beta, sqrt(eps()));
  else
    map = map .^ (1 / max(1 + beta, sqrt(eps())));
  end
  if nargout == 0
    colormap(target{:}, map);
  end
  if nargout > 0
    varargout = {map};
  end
end
