function [extent, tight] = compat_object_extent(h, type, state, logs, window)
  % What compat_extent finds for one object that is no plain line. tight has the letters of its tight axes.
  tight = ' ';
  if isfield(state, 'tight') && ~isempty(state.tight)
    tight = state.tight;
  elseif any(strcmp(type, {'image', 'contour'}))
    tight = 'XY';
  end
  if isfield(state, 'extent')
    extent = state.extent;
    if isvector(extent)
      extent = reshape(extent, 2, 3)';
    elseif size(extent, 2) == 3 && any(logs)
      extent(logs, 1) = extent(logs, 3);
    end
    data = {extent(1, 1:2), extent(2, 1:2), extent(3, 1:2)};
  elseif strcmp(type, 'hggroup')
    children = get(h, 'Children', 'native');
    if isfield(state, 'finish') && any(strcmp(state.finish, 'compat_finish_field')) && ~isempty(children)
      children = children(1);
    end
    extent = compat_extent(children, logs, window);
    return
  elseif strcmp(type, 'patch')
    vertices = double(get(h, 'Vertices', 'native'));
    vertices = [vertices, zeros(size(vertices, 1), 3 - size(vertices, 2))];
    data = {vertices(:, 1), vertices(:, 2), vertices(:, 3)};
  elseif strcmp(type, 'image')
    data = {get(h, 'XData', 'native'), get(h, 'YData', 'native'), 0};
  else
    data = {get(h, 'XData', 'native'), get(h, 'YData', 'native'), get(h, 'ZData', 'native')};
    if isempty(data{1}) && ~isempty(data{3})
      data(1:2) = {[1, size(data{3}, 2)], [1, size(data{3}, 1)]};
    end
    if isempty(data{3}) || (strcmp(type, 'contour') && strcmp(get(h, 'Floating', 'native'), 'off'))
      data{3} = 0;
    end
  end
  extent = NaN(3, 2);
  for k = 1:3
    values = double(data{k}(:));
    if logs(k)
      values = values(values > 0);
    end
    extent(k, :) = compat_span(values);
  end
end
