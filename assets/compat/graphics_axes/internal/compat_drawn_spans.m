function spans = compat_drawn_spans(limits, logs)
  % The lengths of x and y, whose limits are in rows, in data units or on a log axis in decades.
  spans = (limits(:, 2) - limits(:, 1))';
  for k = find(logs(1:2))
    spans(k) = log10(limits(k, 2) / limits(k, 1));
  end
end
