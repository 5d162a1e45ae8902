function varargout = zscore(A, varargin)
  % Distance of each value from the mean, in standard deviations. Constant data gives zeros.
  % Z = zscore(A) uses the sample's standard deviation, and zscore(A, 1) the population's.
  % Z = zscore(A, flag, dim), zscore(A, flag, vecdim) and zscore(A, flag, 'all') choose the dimensions.
  % [Z, mu, sigma] = zscore(...) also gives the mean and the standard deviation.
  % Example:
  %   zscore([4 1 3 1 5])
  [weight, args] = compat_stat_flag('zscore', varargin, 0);
  [Z, layout, omit] = compat_stat_reduction('zscore', compat_stat_numbers('zscore', A, 'float'), args, false);
  [variance, mu] = compat_column_var(Z, weight, omit);
  sigma = sqrt(variance);
  if ~isempty(Z)
    Z = (Z - mu) ./ (sigma + (sigma == 0));
  end
  Z = compat_from_columns(Z, layout, 'whole');
  mu = compat_from_columns(mu, layout);
  sigma = compat_from_columns(sigma, layout);
  varargout = {Z, mu, sigma};
end
