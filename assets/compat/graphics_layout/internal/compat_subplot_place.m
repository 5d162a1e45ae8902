function [position, span, grid, rest] = compat_subplot_place(args)
  % Read the place that subplot is asked for. span = [left right bottom top] is its share of grid = [rows columns];
  % both are [] for a Position that is given outright. rest are the arguments that follow.
  span = [];
  grid = [];
  if isempty(args)
    args = {111};
  elseif ischar(args{1}) || isa(args{1}, 'string')
    % In subplot 2 1 1 and subplot 211 the numbers come as text.
    for k = 1:min(3, numel(args))
      if (ischar(args{k}) || isa(args{k}, 'string')) && ~isnan(str2double(args{k}))
        args{k} = str2double(args{k});
      end
    end
  end
  if ~isnumeric(args{1})
    if numel(args) < 2 || ~isequal(strncmpi(args{1}, 'Position', 3), true)
      error('graphics:subplot', 'Use subplot(m, n, p), or subplot(''Position'', [left bottom width height]).');
    end
    position = compat_rectangle('Position', args{2});
    rest = args(3:end);
    return
  elseif numel(args) < 3 || ~isnumeric(args{2})
    code = double(args{1});
    if ~isscalar(code) || code < 111 || code > 999 || code ~= fix(code)
      error('graphics:subplot', 'subplot needs the rows, the columns and the place, as in subplot(2, 1, 1) or subplot(211).');
    end
    args = [{floor(code / 100), mod(floor(code / 10), 10), mod(code, 10)}, args(2:end)];
  end
  grid = [double(args{1}), double(args{2})];
  places = reshape(double(args{3}), 1, []);
  rest = args(4:end);
  if numel(grid) ~= 2 || ~all(grid >= 1 & grid == fix(grid) & grid < Inf)
    error('graphics:subplot', 'The rows and columns of subplot must be positive whole numbers.');
  elseif isempty(places) || ~all(places >= 1 & places <= grid(1) * grid(2))
    error('graphics:subplot', sprintf('The place in a %d-by-%d grid of subplots must be from 1 to %d.', ...
      grid(1), grid(2), grid(1) * grid(2)));
  end
  rows = sort(floor((places - 1) / grid(2)));
  columns = sort(places - 1 - grid(2) * floor((places - 1) / grid(2)));
  span = [[columns(1), columns(end) + 1] / grid(2), [grid(1) - rows(end) - 1, grid(1) - rows(1)] / grid(1)];
  position = compat_grid_position(span, grid);
end
