function compat_resize_window(fig, place)
  % Give a figure's window a place, and wait for Nelson to learn of it: from a timer of 30 ms, which it sees to every 20 ms.
  set(fig, 'native', 'Position', place);
  sleep(0.022);
  sleep(0.035);
  sleep(0.022);
end
