function compat_stat_check_alpha(caller, level)
  % Refuse a significance level that is not between 0 and 1.
  if ~(isnumeric(level) && isscalar(level) && level > 0 && level < 1)
    compat_stat_error(caller, 'the significance level must be between 0 and 1.');
  end
end
