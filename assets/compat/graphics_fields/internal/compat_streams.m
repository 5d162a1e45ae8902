function paths = compat_streams(name, args, dimensions)
  % The work of stream2 and stream3: follow a field from each start by the midpoint rule, all of them at once.
  options = [0.1, 10000];
  if any(numel(args) == [2 3] * dimensions + 1)
    options(1:numel(args{end})) = args{end};
    args = args(1:end - 1);
  end
  if ~any(numel(args) == [2 3] * dimensions)
    error('graphics:data', [name, ' takes the grid if any, the components of the field, and the starting points.']);
  end
  field = args(end - 2 * dimensions + 1:end - dimensions);
  shape = size(field{1});
  order = [2 1 3];
  strides = [shape(1), 1, shape(1) * shape(2)];
  [rulers, components] = deal(cell(1, dimensions), zeros(prod(shape), dimensions));
  place = zeros(numel(args{end}), dimensions);
  for k = 1:dimensions
    count = size(field{1}, order(k));
    rulers{k} = (1:count)';
    if numel(args) == 3 * dimensions && isvector(args{k})
      rulers{k} = double(args{k}(:));
    elseif numel(args) == 3 * dimensions && isequal(size(args{k}), shape)
      rulers{k} = reshape(double(args{k}(1 + strides(k) * (0:count - 1))), [], 1);
    end
    gaps = diff(rulers{k});
    if count < 2 || numel(rulers{k}) ~= count || ~isequal(size(field{k}), shape) || ~(all(gaps > 0) || all(gaps < 0))
      error('graphics:data', 'The components must be of one size, on a grid as meshgrid makes it.');
    end
    components(:, k) = double(field{k}(:));
    place(:, k) = interp1(rulers{k}, (1:count)', double(args{end - dimensions + k}(:)));
  end
  last = shape(order(1:dimensions));
  moving = find(all(isfinite(place), 2));
  trail = {[moving, place(moving, :)]};
  while ~isempty(moving) && numel(trail) < options(2)
    here = place(moving, :);
    top = repmat(last, numel(moving), 1);
    start = compat_stream_heading(here, components, rulers, strides, top);
    middle = compat_stream_heading(here + options(1) / 2 * start, components, rulers, strides, top);
    here = here + options(1) * middle;
    % A line ends at the edge of the grid, and where the field vanishes or turns back on itself.
    going = all(here >= 1 & here <= top, 2) & (start .* middle) * ones(dimensions, 1) > 0;
    place(moving, :) = here;
    moving = moving(going);
    trail{end + 1} = [moving(:), here(going, :)];
  end
  trail = vertcat(trail{:});
  for k = 1:dimensions
    trail(:, k + 1) = interp1((1:last(k))', rulers{k}, trail(:, k + 1));
  end
  paths = cell(1, size(place, 1));
  for k = 1:numel(paths)
    paths{k} = trail(trail(:, 1) == k, 2:end);
  end
end
