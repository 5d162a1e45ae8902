function varargout = hist(varargin)
  % Histogram with bins given by their centres. The outer bins reach to infinity; a value on an edge counts below it.
  % hist(x) has 10 bins; hist(x, nbins), hist(x, centres), hist(ax, ...). A matrix gives a series for each column.
  % hist(..., name, value) sets the properties of the bars.
  % [counts, centres] = hist(...) draws nothing.
  % Example:
  %   [counts, centres] = hist([1 2 2 3 7], 3)
  [ax, args] = compat_axes_argument(varargin);
  if isempty(args)
    compat_chart_error('hist', 'give the data.');
  end
  x = args{1};
  bins = 10;
  pairs = args(2:end);
  if ~isempty(pairs) && ~ischar(pairs{1}) && ~isa(pairs{1}, 'string')
    bins = pairs{1};
    pairs = pairs(2:end);
  end
  if ~isempty(pairs) && isnumeric(pairs{1})
    compat_chart_error('hist', 'give the data and the bins alone. To normalize, use histogram.');
  end
  if isa(x, 'categorical')
    [counts, centres] = histcounts(x);
  else
    [counts, centres] = compat_centred_counts(x, bins);
  end
  varargout = {};
  if nargout > 0
    varargout = {counts, centres};
    return
  elseif isnumeric(centres)
    pairs = [{'hist'}, pairs];
  end
  ax = compat_new_plot(ax);
  if isvector(counts)
    map = get(ax, 'Colormap');
    pairs = [{'FaceColor', map(1, :)}, pairs];
  end
  bars = bar(ax, centres, counts, pairs{:});
  % Scripts find these bars with findobj(gca, 'Type', 'patch').
  for k = 1:numel(bars)
    state = compat_state(bars(k));
    state.properties.Type = 'patch';
    compat_state(bars(k), state);
  end
end
