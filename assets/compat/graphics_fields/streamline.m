function varargout = streamline(varargin)
  % Add the lines that follow a vector field to an axes.
  % streamline(paths) takes the result of stream2 or stream3, and streamline(...) the arguments of either.
  % streamline(ax, ...), streamline(..., name, value), h = streamline(...)
  % Example:
  %   [X, Y] = meshgrid(0:4);
  %   streamline(X, Y, ones(5), X / 4, [0 0], [0 1]);
  [ax, data, pairs] = compat_field_arguments(varargin);
  if numel(data) == 1 && iscell(data{1})
    paths = data{1};
  elseif numel(data) > 7 || (~isempty(data) && ndims(data{1}) == 3)
    paths = stream3(data{:});
  else
    paths = stream2(data{:});
  end
  if isempty(ax)
    ax = gca();
  end
  made = {};
  for k = 1:numel(paths)
    if ~isempty(paths{k})
      columns = num2cell(paths{k}, 1);
      made{end + 1} = line(ax, columns{:}, 'Color', [0 0.447 0.741], pairs{:});
    end
  end
  if nargout > 0
    varargout = {vertcat(made{:})};
  end
end
