function varargout = splitapply(apply, varargin)
  % Apply a function to each group of data, and join the results.
  % Y = splitapply(func, X, G) takes group numbers G from 1 to n, as from findgroups; NaN is in no group.
  % A column G splits the rows of X and stacks the results. A row G splits the columns and joins them side by side.
  % [Y1, Y2, ...] = splitapply(func, X1, X2, ..., G) passes several arrays, and collects several outputs.
  % A table passes each of its variables as an argument.
  % Example:
  %   splitapply(@mean, [3; 4; 8], [1; 2; 1])
  if numel(varargin) < 2 || ~isa(apply, 'function_handle')
    compat_stat_error('splitapply', 'give a function handle, the data and the group numbers.');
  end
  G = varargin{end};
  data = splitapply_arrays(varargin(1:end - 1));
  dim = 1 + (size(G, 1) == 1 && ~isscalar(G));
  [order, first, last] = splitapply_groups(G);
  for k = 1:numel(data)
    if size(data{k}, dim) ~= numel(G)
      compat_stat_error('splitapply', 'the data must have %d elements along dimension %d, as G has.', numel(G), dim);
    end
  end
  results = cell(numel(first), max(nargout, 1));
  outputs = cell(1, size(results, 2));
  pieces = data;
  for group = 1:numel(first)
    for k = 1:numel(data)
      pieces{k} = compat_take(data{k}, dim, order(first(group):last(group)));
    end
    [outputs{1:numel(outputs)}] = apply(pieces{:});
    for k = 1:numel(outputs)
      if size(outputs{k}, dim) ~= 1
        compat_stat_error('splitapply', 'the result of group %d is not a scalar. Wrap it, as in @(x) {f(x)}.', group);
      end
    end
    results(group, :) = outputs;
  end
  varargout = outputs;
  for k = 1:numel(outputs)
    parts = results(:, k);
    if dim == 1
      varargout{k} = vertcat(parts{:});
    else
      varargout{k} = horzcat(parts{:});
    end
  end
end

function arrays = splitapply_arrays(data)
  arrays = {};
  for k = 1:numel(data)
    item = data{k};
    if isa(item, 'table')
      names = item.Properties.VariableNames;
      for column = 1:numel(names)
        arrays{end + 1} = item.(names{column});
      end
    else
      arrays{end + 1} = item;
    end
  end
end

function [order, first, last] = splitapply_groups(G)
  valid = isnumeric(G) && isvector(G) && any(~isnan(G));
  if valid
    G = double(G(:));
    order = compat_stable_order(G, 'ascend');
    sorted = G(order);
    sorted = sorted(~isnan(sorted));
    last = find([sorted(2:end, 1) ~= sorted(1:end - 1, 1); true]);
    first = [1; last(1:end - 1, 1) + 1];
    valid = isequal(sorted(last), (1:numel(last))');
  end
  if ~valid
    compat_stat_error('splitapply', 'the group numbers must be a vector with each of 1 to n. Use findgroups.');
  end
end
