function x = compat_sample(caller, x)
  % Return a vector of observations as a column of doubles, less its NaN.
  x = double(compat_stat_numbers(caller, x, 'real'));
  if ~isvector(x) || all(isnan(x))
    compat_stat_error(caller, 'a sample must be a vector with a value that is not NaN.');
  end
  x = reshape(x(~isnan(x)), [], 1);
end
