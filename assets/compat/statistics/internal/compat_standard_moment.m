function [ratio, count, layout, biased] = compat_standard_moment(caller, A, order, args)
  % Return each slice's central moment of an order, over that power of its standard deviation, as a row.
  % args are those of skewness and kurtosis: (flag, dimensions).
  [biased, args] = compat_stat_flag(caller, args, 1);
  [X, layout, omit] = compat_stat_reduction(caller, compat_stat_numbers(caller, A, 'real'), args, true);
  [ratio, count] = compat_column_mean(X, omit);
  if ~isempty(X)
    X = X - ratio;
    ratio = compat_column_mean(X .^ order, omit) ./ compat_column_mean(X .* X, omit) .^ (order / 2);
  end
end
