function [parts, p] = compat_shape_histogram2(p, scene)
  % The parts of a histogram of pairs.
  changed = scene.state.changed;
  rule = {};
  for name = {'NumBins', 'BinWidth', 'BinMethod', 'XBinEdges', 'YBinEdges', 'XBinLimits', 'YBinLimits'}
    if any(strcmp(changed, name{1}))
      rule = [rule, {name{1}, p.(name{1})}];
    end
  end
  total = size(p.Data, 1);
  if total == 0
    total = sum(p.BinCounts(:));
  elseif ~isempty(rule) || any(strcmp(changed, 'Data'))
    [counts, x, y] = histcounts2(p.Data(:, 1), p.Data(:, 2), rule{:});
    p = compat_merged(p, struct('BinCounts', counts, 'XBinEdges', x, 'YBinEdges', y));
  end
  x = p.XBinEdges(:)';
  y = p.YBinEdges(:)';
  if ~isequal(size(p.BinCounts) + 1, [numel(x), numel(y)])
    compat_chart_error('histogram2', 'BinCounts must have a row for each bin of x and a column for each bin of y.');
  end
  p = compat_merged(p, struct('NumBins', size(p.BinCounts), 'BinWidth', [x(2) - x(1), y(2) - y(1)], ...
    'XBinLimits', x([1, end]), 'YBinLimits', y([1, end])));
  p.Values = compat_bin_scale('histogram2', p.BinCounts, p.Normalization, total, diff(x)' * diff(y));
  shown = find(p.Values(:) ~= 0 | compat_switched_on(p.ShowEmptyBins))';
  i = mod(shown - 1, numel(x) - 1) + 1;
  j = (shown - i) / (numel(x) - 1) + 1;
  heights = reshape(p.Values(shown), 1, []);
  if strcmp(compat_chart_word('DisplayStyle', p.DisplayStyle, {'bar3', 'tile'}), 'tile')
    part = compat_fill_part([x(i); x(i); x(i + 1); x(i + 1)], [y(j); y(j + 1); y(j + 1); y(j)], [], scene.color, p);
    part.colors = heights';
  else
    [part, owners] = compat_box_part([x(i); x(i + 1)], [y(j); y(j + 1)], [0 * heights; heights], p, scene, 3);
    if strcmp(p.FaceColor, 'flat')
      part.colors = reshape(heights(owners), [], 1);
    end
  end
  parts = {part, compat_part('extent', x, y, [])};
end
