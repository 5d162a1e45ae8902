function span = compat_span(values)
  % The least and the greatest of the finite values, or NaN for none.
  values = values(isfinite(values));
  if isempty(values)
    span = [NaN NaN];
  else
    span = [min(values), max(values)];
  end
end
