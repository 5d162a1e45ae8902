function varargout = compat_column_mean(X, omit)
  % Return the mean of each column of floating-point X, and how many terms it has.
  [total, count] = compat_column_sum(X, omit);
  varargout = {total ./ count, count};
end
