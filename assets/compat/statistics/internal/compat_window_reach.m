function reach = compat_window_reach(caller, window, points)
  % Check a moving window, a length or [before after], and return it as numbers in the unit of the sample points.
  reach = compat_sample_span(caller, window, points);
  if ~(isscalar(reach) && reach > 0 || numel(reach) == 2 && all(reach >= 0)) || ~all(isfinite(reach))
    compat_stat_error(caller, 'the window must be a positive length, or [before after] with neither negative.');
  end
end
