function summary = compat_parts_summary(parts)
  % The extent of a chart's parts, the range of their colour data, their legend's key, and if they follow the limits.
  extent = NaN(3, 3);
  crange = [];
  key = struct();
  follows = false;
  for k = 1:numel(parts)
    part = parts{k};
    follows = follows || part.follows;
    points = {part.x, part.y, part.z};
    for j = find(part.counts)
      v = points{j}(:);
      v = v(isfinite(v));
      if ~isempty(v)
        extent(j, :) = [min([extent(j, 1); v]), max([extent(j, 2); v]), min([extent(j, 3); v(v > 0)])];
      end
    end
    if size(part.colors, 2) == 1 && any(isfinite(part.colors))
      v = [crange(:); part.colors(isfinite(part.colors))];
      crange = [min(v), max(v)];
    end
    key = compat_merged(part.key, key);
  end
  if isfield(key, 'Marker') && ~isfield(key, 'LineStyle')
    key.LineStyle = 'none';
  end
  summary = struct('extent', extent, 'crange', crange, 'key', key, 'follows', follows);
end
