function results = compat_iir(caller, nulls, poles, level, edges, words, outputs)
  % Turn an analog low-pass prototype with a cutoff of 1 into a filter, and return {b, a} or {z, p, k}.
  % level is its gain at zero frequency. words may hold the kind, and 's' for an analog filter.
  if outputs > 3
    error([caller, ':outputs'], [caller, ': state-space outputs are not supported.']);
  end
  marks = cellfun(@(word) strcmpi(word, 's'), [words, {''}]);
  analog = any(marks);
  words = words(~marks(1:end - 1));
  if analog
    kind = compat_filter_kind(caller, edges / (2 * max(abs(edges))), words);
  else
    kind = compat_filter_kind(caller, edges, words);
    edges = tan(pi * edges / 2);
  end
  missing = numel(poles) - numel(nulls);
  gain = level * real(prod(-poles) / prod([1; -nulls]));
  if any(strcmp(kind, {'high', 'stop'}))
    nulls = [1 ./ nulls; zeros(missing, 1)];
    poles = 1 ./ poles;
    [gain, missing] = deal(level, 0);
  end
  width = edges(end) - (numel(edges) - 1) * edges(1);
  gain = gain * width ^ missing;
  nulls = width * nulls;
  poles = width * poles;
  if ~isscalar(edges)
    nulls = [iir_split(nulls, prod(edges)); zeros(missing, 1)];
    poles = iir_split(poles, prod(edges));
  end
  if ~analog % the bilinear transform
    gain = gain * real(prod([1; 1 - nulls]) / prod(1 - poles));
    nulls = [(1 + nulls) ./ (1 - nulls); -ones(missing, 1)];
    poles = (1 + poles) ./ (1 - poles);
  end
  results = {nulls, poles, gain};
  if outputs < 3
    b = 1;
    if ~isempty(nulls)
      b = real(poly(nulls));
    end
    results = {gain * [zeros(1, numel(poles) - numel(nulls)), b], real(poly(poles))};
  end
end

function points = iir_split(points, square)
  if ~isempty(points)
    offset = sqrt(points .* points / 4 - square);
    points = [points / 2 + offset; points / 2 - offset];
  end
end
