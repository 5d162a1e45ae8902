function settings = compat_segment_settings(samples, given)
  % Return the window, the overlap and the number of points. With no window, eight segments cover the signal.
  settings = compat_defaults_for({[], [], []}, given);
  if isempty(settings{1}) && isempty(settings{2})
    settings{1} = floor(samples / 4.5);
  elseif isempty(settings{1})
    settings{1} = floor((samples + 7 * settings{2}) / 8);
  end
end
