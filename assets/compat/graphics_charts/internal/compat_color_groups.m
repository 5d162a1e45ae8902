function [groups, palette] = compat_color_groups(rgb, rows)
  % Gather these rows of rgb by colour, since one of Nelson's scatter objects can take only one.
  % Near colours are merged until there are at most 128, and then each group has the mean of its own.
  rgb = rgb(rows, :);
  for levels = [255, 63, 31, 15, 11, 7, 5, 4]
    [codes, first, group] = unique(round(rgb * levels) * [65536; 256; 1]);
    if numel(codes) <= 128
      break
    end
  end
  if levels < 15
    compat_notice('Nelson draws at most 128 RGB colours in a scatter chart, so near ones were merged.');
  end
  [first, order] = sort(first);
  groups = cell(numel(codes), 1);
  palette = zeros(numel(codes), 3);
  for k = 1:numel(codes)
    members = group(:) == order(k);
    groups{k} = rows(members);
    palette(k, :) = min(sum(rgb(members, :), 1) / nnz(members), 1);
  end
end
