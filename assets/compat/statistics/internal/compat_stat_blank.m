function blank = compat_stat_blank(X, rows, columns)
  % Return the statistic of no values, in the class of X: NaN, or zero where the class has no NaN.
  blank = zeros(rows, columns);
  if isfloat(X)
    blank = NaN(rows, columns);
  end
  blank = feval(class(X), blank);
end
