function compat_guard_logs(ax)
  % Give a log axis its ticks at once: Nelson may paint at any time, and crashes on one that has none.
  for name = {'XScale', 'YScale', 'ZScale'}
    if strcmp(get(ax, name{1}, 'native'), 'log')
      compat_update_axes(ax);
      return
    end
  end
end
