function p = compat_colorbar_ticks(p, logarithmic, most)
  % The properties of a colour bar with automatic Ticks and TickLabels filled in, and the labels as a cell.
  % There is room for most steps between ticks.
  powers = [];
  if strcmp(p.TicksMode, 'auto')
    if logarithmic && p.Limits(1) > 0
      powers = ceil(log10(p.Limits(1)) - 1e-9):floor(log10(p.Limits(2)) + 1e-9);
      powers = powers(1:max(ceil(numel(powers) / most), 1):end);
    end
    if numel(powers) >= 2
      p.Ticks = 10 .^ powers;
    else
      p.Ticks = compat_ticks(p.Limits, most);
    end
  end
  p.Ticks = reshape(double(p.Ticks), 1, []);
  if strcmp(p.TickLabelsMode, 'auto')
    p.TickLabels = compat_tick_labels(p.Ticks);
    for k = 1:numel(powers) * (numel(powers) >= 2)
      p.TickLabels{k} = sprintf('10^{%d}', powers(k));
    end
  else
    p.TickLabels = compat_value_labels(p.TickLabels);
  end
end
