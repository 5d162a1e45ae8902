function varargout = compat_ranks(values)
  % Number the elements of an array 1, 2, ... in ascending order, with one number for equal elements.
  % [ranks, absent] = compat_ranks(values)
  % Both outputs are columns. absent marks NaN and missing elements, which share the last number.
  values = reshape(values, [], 1);
  if ischar(values) || islogical(values) || issparse(values)
    values = full(double(values));
  end
  if iscell(values)
    absent = false(size(values));
  elseif isnumeric(values)
    absent = isnan(values);
  else
    absent = ismissing(values);
  end
  ranks = zeros(size(absent));
  if all(absent)
    ranks = ranks + 1;
  elseif any(absent)
    ranks(~absent) = compat_ranks(values(~absent));
    ranks(absent) = max(ranks) + 1;
  elseif numel(ranks) < 2
    ranks = ranks + 1;
  elseif isnumeric(values) && ~isreal(values)
    ranks = compat_row_ranks([abs(values), angle(values), real(values), imag(values)]);
  else
    [sorted, order] = sort(values);
    if iscell(values)
      steps = ~strcmp(sorted(1:end - 1), sorted(2:end));
    else
      steps = sorted(1:end - 1) ~= sorted(2:end);
    end
    ranks(order) = cumsum([1; double(steps(:))]);
  end
  varargout = {ranks, absent};
end
