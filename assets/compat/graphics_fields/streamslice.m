function varargout = streamslice(varargin)
  % Draw well-spaced streamlines, with arrows, for a vector field in the plane.
  % streamslice(X, Y, U, V), streamslice(U, V), streamslice(..., density), streamslice(..., 'noarrows')
  % streamslice(ax, ...), h = streamslice(...). [paths, arrows] = streamslice(...) gives the vertices and draws nothing.
  % Example:
  %   [X, Y] = meshgrid(-2:2);
  %   streamslice(X, Y, -Y, X, 0.3);
  [ax, data, words] = compat_field_arguments(varargin);
  if numel(data) < 2 || numel(data) > 5 || ndims(data{1}) > 2 ...
      || ~all(strcmpi(words, 'arrows') | strcmpi(words, 'noarrows') | strcmpi(words, 'linear'))
    error('graphics:data', 'streamslice takes U and V, or X, Y, U and V, in the plane. For a volume, use streamline.');
  end
  density = 1;
  if mod(numel(data), 2) == 1
    density = data{end};
    data = data(1:end - 1);
  end
  [U, V] = data{end - 1:end};
  data = [{1:size(U, 2), 1:size(U, 1)}, data];
  [x, y] = data{end - 3:end - 2};
  box = [compat_finite_range(x); compat_finite_range(y)];
  span = (box(:, 2) - box(:, 1))';
  cells = ceil(24 * sqrt(density));
  [across, down] = meshgrid((1.5:2:cells) / cells);
  starts = {box(1) + span(1) * across, box(2) + span(2) * down, [max(size(U)) / (4 * cells), 12 * cells]};
  ways = [stream2(x, y, -U, -V, starts{:}); stream2(x, y, U, V, starts{:})];
  % A line ends where it enters a cell that a line has been through.
  taken = false(cells + 1);
  [paths, arrows] = deal({}, {});
  for k = 1:size(ways, 2)
    before = taken;
    for way = 1:2
      path = ways{way, k};
      index = floor((path(:, 1) - box(1)) / span(1) * cells) * (cells + 1) ...
        + floor((path(:, 2) - box(2)) / span(2) * cells) + 1;
      entries = find(index ~= [0; index(1:end - 1)]);
      for entry = entries'
        if taken(index(entry)) && (entry > 1 || before(index(entry)))
          path = path(1:entry - 1, :);
          break
        end
        taken(index(entry)) = true;
      end
      ways{way, k} = path;
    end
    path = [ways{1, k}(end:-1:2, :); ways{2, k}];
    if size(path, 1) < 10
      taken = before;
      continue
    end
    paths{end + 1} = path;
    middle = floor(size(path, 1) / 2);
    heading = (path(middle + 1, :) - path(middle, :)) ./ span;
    heading = 0.015 * heading / norm(heading);
    if ~any(strcmpi(words, 'noarrows'))
      arrows{end + 1} = path([middle, middle, middle], :) ...
        + [-1 0.5; 0 0; -1 -0.5] * [heading; -heading(2), heading(1)] * diag(span);
    end
  end
  if nargout == 2
    varargout = {paths, arrows};
    return
  elseif isempty(ax)
    ax = gca();
  end
  h = streamline(ax, [paths, arrows]);
  if nargout > 0
    varargout = {h};
  end
end
