function varargout = discretize(X, edges, varargin)
  % Give the bin that each value falls in, or NaN for one in no bin.
  % Y = discretize(X, edges), or [Y, edges] = discretize(X, n) for n bins of equal width.
  % Y = discretize(X, edges, values) gives the element of values for the bin, in place of its number.
  % Y = discretize(X, edges, 'categorical') and discretize(X, edges, 'categorical', names) give categories.
  % Y = discretize(..., 'IncludedEdge', 'right') puts a value on an edge in the lower bin.
  % Example:
  %   discretize([1 3 6 12], [0 5 10])
  X = compat_stat_numbers('discretize', X, 'real');
  if isscalar(edges)
    edges = compat_bin_edges('discretize', X, struct('edges', [], 'count', edges, 'width', [], 'limits', [], ...
      'method', []), 1);
  end
  edges = compat_check_edges('discretize', edges);
  args = varargin;
  categories = compat_stat_is_word(args, {'categorical'});
  args = args(1 + categories:end);
  values = [];
  if mod(numel(args), 2) == 1 && ~compat_stat_is_word(args, {'IncludedEdge'})
    [values, args] = deal(args{1}, args(2:end));
    if numel(values) ~= numel(edges) - 1
      compat_stat_error('discretize', 'there must be one value or name for each of the %d bins.', numel(edges) - 1);
    end
  end
  options = compat_stat_options('discretize', args, struct('IncludedEdge', 'left'));
  side = compat_stat_choice('discretize', 'IncludedEdge', options.IncludedEdge, {'left', 'right'});
  Y = compat_bin_index(X, edges, side);
  outside = Y == 0;
  if categories
    if isempty(values)
      values = discretize_names(double(edges), side);
    end
    Y = categorical(Y, 1:numel(values), cellstr(values), 'Ordinal', true);
  elseif isempty(values)
    Y(outside) = NaN;
  else
    Y = compat_elements(values, Y + outside);
    if any(outside(:))
      Y(outside) = discretize_filler(values);
    end
  end
  varargout = {Y, edges};
end

function filler = discretize_filler(values)
  if isnumeric(values)
    filler = compat_stat_blank(values, 1, 1);
  elseif isstring(values)
    filler = string(NaN);
  else
    compat_stat_error('discretize', 'a value is in no bin, and class %s has no missing value.', class(values));
  end
end

function names = discretize_names(edges, side)
  count = numel(edges) - 1;
  names = cell(1, count);
  opening = '([';
  closing = ')]';
  for k = 1:count
    names{k} = sprintf('%s%.5g, %.5g%s', opening(1 + (strcmp(side, 'left') || k == 1)), edges(k), edges(k + 1), ...
      closing(1 + (strcmp(side, 'right') || k == count)));
  end
end
