function edges = compat_bin_edges(caller, x, rule, dimensions)
  % Choose a row of bin edges for the values x, which are one of the dimensions of a histogram.
  % rule has the fields edges, count, width, limits and method, each of which may be empty.
  if ~isempty(rule.edges) + ~isempty(rule.count) + ~isempty(rule.width) + ~isempty(rule.method) > 1 ...
      || ~isempty(rule.edges) && ~isempty(rule.limits)
    compat_stat_error(caller, 'give only one of the edges, the number of bins, BinWidth and BinMethod.');
  end
  if ~isempty(rule.edges)
    edges = compat_check_edges(caller, rule.edges);
    return
  end
  kind = class(x);
  x = double(x(isfinite(x)));
  x = x(:);
  limited = ~isempty(rule.limits);
  if limited
    ends = reshape(double(rule.limits), 1, []);
    if ~(numel(ends) == 2 && all(isfinite(ends)) && ends(1) <= ends(2))
      compat_stat_error(caller, 'the bin limits must be two finite numbers in rising order.');
    end
    x = x(x >= ends(1) & x <= ends(2));
  elseif isempty(x)
    ends = [0, 0];
  else
    ends = [min(x), max(x)];
  end
  if ~isempty(rule.width)
    if ~(isnumeric(rule.width) && isscalar(rule.width) && rule.width > 0 && isfinite(rule.width))
      compat_stat_error(caller, 'BinWidth must be a positive number.');
    end
    edges = compat_bin_edges_of_width(ends, double(rule.width), limited);
  elseif ~isempty(rule.count)
    if ~compat_stat_is_count(rule.count, 1)
      compat_stat_error(caller, 'the number of bins must be a positive whole number.');
    end
    edges = compat_bin_edges_of_count(ends, double(rule.count), limited, isempty(x));
  else
    method = 'auto';
    if ~isempty(rule.method)
      method = compat_stat_choice(caller, 'BinMethod', rule.method, {'auto', 'scott', 'fd', 'integers', ...
        'sturges', 'sqrt'});
    end
    edges = compat_bin_edges_by_method(x, ends, method, limited, dimensions);
  end
  if strcmp(kind, 'single')
    edges = single(edges);
  end
end

function edges = compat_bin_edges_of_width(ends, width, limited)
  most = 65536;
  start = ends(1);
  if ~limited
    start = min(width * floor(start / width), start);
  end
  if (ends(2) - start) / width > most
    edges = linspace(start, ends(2), most + 1);
    return
  end
  % The slack keeps rounding from adding a bin that starts at the last value.
  edges = start + width * (0:max(ceil((ends(2) - start) / width - 1e-10), 1));
  if limited || edges(end) < ends(2)
    edges(end) = ends(2);
  end
end

function edges = compat_bin_edges_of_count(ends, count, limited, noData)
  if limited
    edges = linspace(ends(1), ends(2), count + 1);
  elseif noData
    edges = 0:count;
  elseif ends(2) - ends(1) <= 4 * count * eps(max(abs(ends)))
    edges = floor(2 * ends(1) - count / 2) / 2 + (0:count);
  else
    % A round first edge, then the width of fewest digits that puts the greatest value in the last bin.
    width = (ends(2) - ends(1)) / count;
    unit = 10 ^ floor(log10(width));
    step = unit * max(floor(width / unit), 1);
    start = min(step * floor(ends(1) / step), ends(1));
    width = (ends(2) - start) / count;
    if count > 1
      unit = 10 ^ floor(log10(width / (count - 1)));
    end
    edges = start + unit * ceil(width / unit) * (0:count);
    edges(end) = max(edges(end), ends(2));
  end
end

function edges = compat_bin_edges_by_method(x, ends, method, limited, dimensions)
  n = numel(x);
  span = ends(2) - ends(1);
  if strcmp(method, 'integers') || strcmp(method, 'auto') && n > 0 && span <= 50 && all(x == round(x)) ...
      && max(abs(ends)) < 2 ^ 52
    step = 10 ^ max(ceil(log10(span / 65536)), 0);
    if limited
      edges = [ends(1), step * ((ceil(ends(1) / step):floor(ends(2) / step) - 1) + 0.5), ends(2)];
    else
      edges = step * ((round(ends(1) / step):round(ends(2) / step) + 1) - 0.5);
    end
    return
  end
  switch method
    case 'fd'
      width = 2 * max(iqr(x), span / 10) / n ^ (1 / (2 + dimensions));
    case 'sturges'
      width = span / ceil(1 + log2(max(n, 1)));
    case 'sqrt'
      width = span / ceil(sqrt(n));
    otherwise
      width = 3.5 * sqrt(compat_column_var(x(:), 0, false)) / n ^ (1 / (2 + dimensions));
  end
  if ~(width > 4 * eps(max(abs(ends))))
    edges = compat_bin_edges_of_count(ends, 1, limited, n == 0);
  elseif limited
    edges = linspace(ends(1), ends(2), min(max(ceil(span / width - 1e-10), 1), 65536) + 1);
  else
    % The nearest of 1, 2, 3, 5 and 10 times a power of ten.
    unit = 10 ^ floor(log10(width));
    steps = [1, 2, 3, 5, 10];
    edges = compat_bin_edges_of_width(ends, unit * steps(1 + nnz(width / unit >= [1.5, 2.5, 4, 7.5])), false);
  end
end
