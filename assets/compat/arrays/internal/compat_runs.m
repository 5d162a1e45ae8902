function index = compat_runs(counts)
  % Give a row that holds each k counts(k) times.
  used = reshape(find(counts), 1, []);
  index = zeros(1, sum(counts(:)));
  if ~isempty(used)
    lengths = reshape(counts(used), 1, []);
    index(cumsum(lengths) - lengths + 1) = used - [0, used(1:end - 1)];
    index = cumsum(index, 2);
  end
end
