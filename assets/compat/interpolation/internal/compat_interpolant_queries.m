function queries = compat_interpolant_queries(caller, queries, d)
  % Return the query points of an interpolant of d variables as d arrays of one size.
  if numel(queries) == 1 && iscell(queries{1}) && numel(queries{1}) == d
    vectors = queries{1};
    queries = {reshape(vectors{1}, [], 1)};
    if d > 1
      queries = cell(1, d);
      [queries{1:d}] = ndgrid(vectors{:});
    end
  elseif numel(queries) == 1 && d > 1 && size(queries{1}, 2) == d
    queries = num2cell(queries{1}, 1);
  end
  sizes = cellfun(@size, queries, 'UniformOutput', false);
  if numel(queries) ~= d || ~all(cellfun(@isnumeric, queries)) || ~isequal(sizes{1}, sizes{:})
    error([caller, ':query'], sprintf('%s: give %d numeric arrays of one size as the query points.', caller, d));
  end
  queries = reshape(queries, 1, d);
end
