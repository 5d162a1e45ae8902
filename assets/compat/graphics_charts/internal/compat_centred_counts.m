function [counts, centres] = compat_centred_counts(x, bins)
  % Count a vector, or each column, in a number of bins or in those nearest to the given centres.
  if ~(isnumeric(x) || islogical(x)) || ~isreal(x) || ~isnumeric(bins) || isempty(bins)
    compat_chart_error('hist', 'the data and the bins must be real numbers.');
  end
  x = full(double(x));
  if isvector(x) || isempty(x)
    x = x(:);
  end
  centres = sort(double(bins(:)'));
  if isscalar(bins)
    if ~(bins >= 1 && isfinite(bins))
      compat_chart_error('hist', 'the number of bins must be positive.');
    end
    bins = floor(centres);
    finite = x(isfinite(x));
    ends = [0.5, bins + 0.5];
    if ~isempty(finite)
      ends = [min(finite), max(finite)];
    end
    if ends(1) == ends(2)
      ends = ends(1) - floor(bins / 2) - 0.5 + [0, bins];
    end
    edges = linspace(ends(1), ends(2), bins + 1);
    centres = edges(1:end - 1) + (ends(2) - ends(1)) / bins / 2;
    edges = edges(2:end - 1);
  else
    edges = centres(1:end - 1) + diff(centres) / 2;
  end
  counts = zeros(numel(centres), size(x, 2));
  for k = 1:size(x, 2)
    bin = compat_bin_index(x(:, k), [-Inf, edges, Inf], 'right');
    counts(:, k) = compat_tally(bin(bin > 0), 1, numel(centres));
  end
  if size(x, 2) == 1
    counts = counts';
  else
    centres = centres';
  end
end
