function x = compat_jittered(x, y, method, width, beside, step)
  % Spread the points that share an x over a width: by the density of their y, evenly, or normally.
  % The offsets come from an even sequence and not from rand, so that each drawing is the same.
  % In three dimensions a swarm also shares its value of beside, and the second direction needs another step.
  method = compat_chart_word('Jitter', method, {'none', 'density', 'rand', 'randn'});
  if strcmp(method, 'none') || isempty(x)
    return
  end
  if nargin < 5
    beside = zeros(size(x));
  end
  if nargin < 6
    step = (sqrt(5) - 1) / 2;
  end
  places = unique(x(isfinite(x)));
  width = [width, 0.9 * min(diff(places)), 0.9];
  offsets = mod((1:numel(x))' * step, 1) - 0.5;
  if strcmp(method, 'randn')
    offsets = max(min(norminv(offsets + 0.5) / 6, 0.5), -0.5);
  elseif strcmp(method, 'density')
    swarms = unique([x, beside], 'rows');
    for k = 1:size(swarms, 1)
      rows = find(x == swarms(k, 1) & beside == swarms(k, 2) & isfinite(y));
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
