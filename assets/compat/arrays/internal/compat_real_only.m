function y = compat_real_only(caller, y)
  % Pass on a result unless it is complex.
  if any(imag(y(:)) ~= 0)
    compat_stat_error(caller, 'the result would be complex.');
  end
  y = real(y);
end
