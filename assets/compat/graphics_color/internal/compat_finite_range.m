function range = compat_finite_range(values)
  % The least and the greatest of the finite values, or [] if there is none.
  range = [];
  % On a large matrix values(:) takes many times as long.
  values = reshape(values, [], 1);
  if isempty(values)
    return
  elseif islogical(values)
    values = double(values);
  end
  range = double([min(values), max(values)]);
  if ~all(isfinite(range))
    range = compat_finite_range(values(isfinite(values)));
  end
end
