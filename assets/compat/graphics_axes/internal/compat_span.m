function span = compat_span(values)
  % The least and the greatest of the finite values, or NaN for none.
  span = [NaN NaN];
  if ~isempty(values)
    values = reshape(values, [], 1);
    span = [min(values), max(values)];
  end
  if isinf(span(1)) || isinf(span(2)) % to index a million values takes longer than all the rest
    span = compat_span(values(isfinite(values)));
  end
end
