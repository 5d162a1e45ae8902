function result = compat_text_stack(caller, lists, like, dim)
  % Lay a list of pieces for each element of a text array along dimension dim, or by default along a new last one.
  shape = size(lists);
  counts = cellfun('length', lists(:));
  if any(counts ~= max(counts))
    error([caller, ':count'], [caller, ': every element must give the same number of pieces. ', ...
                               'Use a loop or cellfun where they differ.']);
  end
  used = max([0, find(shape ~= 1)]);
  if isempty(dim)
    dim = used + 1;
  end
  count = max([double(isempty(lists)); counts]);
  shape = [shape, ones(1, dim)];
  pieces = reshape(compat_concat(lists), [count, shape]);
  order = [2:dim, 1, dim + 1:numel(shape) + 1];
  if shape(dim) == 1
    order = [2:dim, 1, dim + 2:numel(shape) + 1, dim + 1];
  end
  shape = [count, shape];
  shape = shape(order);
  shape = shape(1:max([2, find(shape ~= 1)]));
  result = cell(shape);
  if ~isempty(result)
    result = reshape(permute(pieces, order), shape);
  end
  if isstring(like)
    result = string(result);
  end
end
