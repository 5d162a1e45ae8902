function x = compat_jittered(x, y, method, width)
  % Spread the points that share an x over a width: by the density of their y, evenly, or normally.
  % The offsets come from an even sequence and not from rand, so that each drawing is the same.
  method = compat_chart_word('Jitter', method, {'none', 'density', 'rand', 'randn'});
  if strcmp(method, 'none') || isempty(x)
    return
  end
  places = unique(x(isfinite(x)));
  width = [width, 0.9 * min(diff(places)), 0.9];
  offsets = mod((1:numel(x))' * (sqrt(5) - 1) / 2, 1) - 0.5;
  if strcmp(method, 'randn')
    offsets = max(min(norminv(offsets + 0.5) / 6, 0.5), -0.5);
  elseif strcmp(method, 'density')
    for k = 1:numel(places)
      rows = find(x == places(k) & isfinite(y));
      if numel(rows) > 1 && max(y(rows)) > min(y(rows))
        [density, at] = ksdensity(y(rows));
        offsets(rows) = offsets(rows) .* interp1(at(:), density(:), y(rows)) / max(density);
      elseif numel(rows) == 1
        offsets(rows) = 0;
      end
    end
  end
  x = x + width(1) * offsets;
end
