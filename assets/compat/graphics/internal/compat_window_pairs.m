function pairs = compat_window_pairs(place)
  % The native pairs for the window of a figure whose drawing has this place, in pixels.
  if exist('nmcp_record') > 0
    % Under the server no one sees the window: it needs no bars, and no painting after each change.
    pairs = {'MenuBar', 'none', 'ToolBar', 'none', 'DrawLater', 'on', 'Position', place};
  else
    bars = 52;
    pairs = {'Position', place + [0 0 0 bars]};
  end
end
