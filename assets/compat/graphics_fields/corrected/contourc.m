function C = contourc(varargin)
  % Find the lines along which Z is constant.
  % contourc(Z), contourc(x, y, Z), contourc(..., levels), where levels is their number or a vector: [v v] for one.
  % For each line C has a column with its level and its number of points, and then a column of x and y for each.
  % Example:
  %   C = contourc(peaks(10), [2 2]);
  if nargin < 1 || nargin > 4 || any(size(varargin{1 + 2 * (nargin > 2)}) < 2)
    error('graphics:data', 'contourc takes Z, or x, y and Z, and then levels. Z must be at least a 2-by-2 matrix.');
  end
  Z = double(compat_field_values('Z', varargin{1 + 2 * (nargin > 2)}));
  grid = {1:size(Z, 2), 1:size(Z, 1)};
  if nargin > 2
    grid = varargin(1:2);
  end
  [X, Y, problem] = compat_field_grid(grid{:}, Z);
  if ~isempty(problem)
    error('graphics:data', problem);
  end
  wanted = [];
  if mod(nargin, 2) == 0
    wanted = varargin{end};
  end
  levels = compat_contour_levels(Z, wanted, false);
  C = zeros(2, 0);
  if ~isempty(levels)
    C = __contourc__(Z, X, Y, levels);
  end
end
