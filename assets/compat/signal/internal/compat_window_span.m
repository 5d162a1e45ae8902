function s = compat_window_span(caller, n)
  % Return a column of n even steps from -1 to 1, or 0 for a window of one point.
  if ~isscalar(n) || ~isnumeric(n) || n < 0 || n ~= fix(n)
    error([caller, ':length'], [caller, ': the length must be a whole number, 0 or more.']);
  end
  s = (2 * (0:n - 1)' - (n - 1)) / max(n - 1, 1);
end
