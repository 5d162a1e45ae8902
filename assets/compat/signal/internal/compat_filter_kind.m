function kind = compat_filter_kind(caller, edges, words)
  % Check the band edges of a digital filter, and return its kind from an optional word.
  kinds = {'low', 'high'};
  if numel(edges) == 2
    kinds = {'bandpass', 'stop'};
  end
  if ~any(numel(edges) == 1:2) || ~all(diff([0, edges(:)', 1]) > 0)
    error([caller, ':band'], [caller, ': give one or two rising cutoffs between 0 and 1, where 1 is half the ', ...
      'sampling rate.']);
  end
  kind = kinds{1};
  for k = 1:numel(words)
    kind = compat_full_name(caller, 'kind of filter', words{k}, kinds);
  end
end
