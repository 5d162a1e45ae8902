function next = compat_scan_next(marked, stop)
  % Give for each place of a row the first marked place at or after it, or stop if that comes sooner.
  targets = [reshape(find(marked), 1, []), stop];
  next = min(reshape(targets(cumsum([1, double(marked(1:end - 1))])), 1, []), stop);
end
