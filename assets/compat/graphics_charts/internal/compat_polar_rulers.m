function p = compat_polar_rulers(p, radii, unit, pixels)
  % Fill in the automatic limits, ticks and labels of polar axes. unit is the degrees in a unit of angle.
  most = max(2, min(5, round(pixels / 60)));
  if strcmp(p.RLimMode, 'auto')
    reach = max(abs([0, radii]));
    [ticks, limits] = compat_ticks([0, reach + (reach == 0)], most, true);
    p.RLim = limits;
  else
    p.RLim = compat_rising_pair('rlim', p.RLim);
    p.RLim(p.RLim == Inf) = max([radii, p.RLim(1) + 1]);
    p.RLim(p.RLim == -Inf) = min([radii, p.RLim(2) - 1]);
    ticks = compat_ticks(p.RLim, most, false);
  end
  if strcmp(p.RTickMode, 'auto')
    p.RTick = ticks;
  end
  if strcmp(p.RTickLabelMode, 'auto')
    p.RTickLabel = reshape(compat_tick_labels(p.RTick), [], 1);
  end
  if strcmp(p.ThetaLimMode, 'auto')
    p.ThetaLim = [0, 360] / unit;
  end
  ends = compat_rising_pair('thetalim', p.ThetaLim) * unit;
  if strcmp(p.ThetaTickMode, 'auto')
    step = 15 * (1 + (ends(2) - ends(1) > 120));
    p.ThetaTick = step * (ceil(ends(1) / step - 1e-9):floor(ends(2) / step + 1e-9)) / unit;
  end
  if strcmp(p.ThetaTickLabelMode, 'auto')
    p.ThetaTickLabel = cell(numel(p.ThetaTick), 1);
    for k = 1:numel(p.ThetaTick)
      p.ThetaTickLabel{k} = compat_angle_label(p.ThetaTick(k), unit ~= 1);
    end
  end
  for name = {'RTick', 'ThetaTick'}
    format = p.([name{1}, 'LabelFormat']);
    if ~isempty(format) && strcmp(p.([name{1}, 'LabelMode']), 'auto')
      p.([name{1}, 'Label']) = regexp(sprintf([format, '\n'], p.(name{1})), '[^\n]+', 'match')';
    end
  end
  if strcmp(p.RAxisLocationMode, 'auto')
    p.RAxisLocation = 80 / unit;
    if ends(2) - ends(1) < 360 - 1e-9
      p.RAxisLocation = ends(1) / unit;
    end
  end
end
