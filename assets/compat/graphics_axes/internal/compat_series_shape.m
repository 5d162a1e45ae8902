function shape = compat_series_shape(caller, sizes)
  % [points, lines, turned] for arrays of these sizes, a row each. turned tells that the lines are rows of a matrix.
  counts = sizes(:, 1) .* sizes(:, 2);
  isVector = sizes(:, 1) == 1 | sizes(:, 2) == 1;
  lengths = counts(isVector);
  matrices = sizes(~isVector, :);
  shape = [];
  if all(counts == 0)
    shape = [0 0 0];
  elseif isempty(matrices)
    if all(lengths == lengths(1))
      shape = [lengths(1), 1, 0];
    elseif all(lengths == 1 | lengths == lengths(find(lengths ~= 1, 1)))
      shape = [1, lengths(find(lengths ~= 1, 1)), 0];
    end
  elseif all(matrices(:, 1) == matrices(1, 1) & matrices(:, 2) == matrices(1, 2))
    if isempty(lengths) || all(lengths == matrices(1, 1))
      shape = [matrices(1, :), 0];
    elseif all(lengths == matrices(1, 2))
      shape = [matrices(1, [2 1]), 1];
    end
  end
  if isempty(shape)
    listed = sprintf(' and %d-by-%d', sizes');
    error('graphics:size', [caller, ': vectors must be the same length. The data are', listed(5:end), '.']);
  end
end
