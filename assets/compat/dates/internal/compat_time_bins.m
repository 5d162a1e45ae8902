function [bins, edges] = compat_time_bins(x, edges)
  % Sort datetimes or durations into bins, as an ordinal categorical. edges is a list, or one duration as the width.
  % The last bin holds its right edge too.
  if isscalar(edges) && isa(edges, 'duration')
    width = edges;
    origin = seconds(0);
    if isa(x, 'datetime')
      origin = dateshift(min(x(:)), 'start', 'day');
    end
    edges = origin + width .* (floor((min(x(:)) - origin) / width):floor((max(x(:)) - origin) / width) + 1);
    edges.Format = x.Format;
  elseif ~strcmp(class(edges), class(x))
    error([class(x), ': bins must be a list of edges of the same class, or one duration as their width.']);
  end
  values = compat_align({x, edges});
  if isa(x, 'datetime')
    texts = cellstr(edges, 'dd-MMM-uuuu HH:mm:ss');
  else
    texts = cellstr(edges);
  end
  names = compat_interval_names(texts(1:end - 1), texts(2:end));
  names{end} = [names{end}(1:end - 1), ']'];
  bins = compat_categorical(discretize(values{1}, values{2}), names, true);
end
