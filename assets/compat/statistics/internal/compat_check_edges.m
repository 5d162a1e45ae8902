function edges = compat_check_edges(caller, edges)
  % Return bin edges as a row, if they are at least two numbers that never fall.
  if ~((isnumeric(edges) || islogical(edges)) && isreal(edges) && isvector(edges) && numel(edges) > 1 ...
      && all(edges(2:end) >= edges(1:end - 1)))
    compat_stat_error(caller, 'the edges must be a vector of at least two real numbers in rising order.');
  end
  edges = reshape(edges, 1, []);
end
