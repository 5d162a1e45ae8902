function p = compat_colorbar_ticks(p, logarithmic)
  % The properties of a colour bar with automatic Ticks and TickLabels filled in, and the labels as a cell.
  powers = [];
  if strcmp(p.TicksMode, 'auto')
    if logarithmic && p.Limits(1) > 0
      powers = ceil(log10(p.Limits(1)) - 1e-9):floor(log10(p.Limits(2)) + 1e-9);
      powers = powers(1:max(ceil(numel(powers) / 10), 1):end);
    end
    if numel(powers) >= 2
      p.Ticks = 10 .^ powers;
    else
      p.Ticks = compat_round_steps(p.Limits, 10.5);
    end
  end
  p.Ticks = reshape(double(p.Ticks), 1, []);
  if strcmp(p.TickLabelsMode, 'auto')
    p.TickLabels = cell(numel(p.Ticks), 1);
    % Ticks that are close for their size need more digits to differ.
    digits = 5 + max(0, ceil(log10(max(abs(p.Limits)) / (p.Limits(2) - p.Limits(1)))));
    for k = 1:numel(p.Ticks)
      if numel(powers) >= 2
        p.TickLabels{k} = sprintf('10^{%d}', powers(k));
      else
        p.TickLabels{k} = regexprep(sprintf(['%.', sprintf('%d', digits), 'g'], p.Ticks(k)), ...
          'e\+?(-?)0*(\d+)', '×10^{$1$2}');
      end
    end
  else
    p.TickLabels = compat_value_labels(p.TickLabels);
  end
end
