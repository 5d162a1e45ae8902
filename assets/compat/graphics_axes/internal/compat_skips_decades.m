function skips = compat_skips_decades(ax, state, letter)
  % Tell whether a log axis has ticks other than one for each decade. Nelson's minor ticks are then wrong.
  skips = strcmp(get(ax, [letter, 'Scale'], 'native'), 'log');
  if skips
    ticks = state.(letter).shown.Tick;
    skips = numel(ticks) > 1 && any(abs(ticks(2:end) ./ ticks(1:end - 1) - 10) > 1e-6);
  end
end
