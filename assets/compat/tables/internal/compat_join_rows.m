function [ia, ib] = compat_join_rows(left, right, kind)
  % Pair every row of left with every row of right that is in the same group. 0 stands for no partner.
  count = max([1; left; right]);
  sizes = [compat_group_sums(ones(size(left)), left, count), compat_group_sums(ones(size(right)), right, count)];
  spans = [max(sizes(:, 1), any(strcmp(kind, {'right', 'full'}))), ...
           max(sizes(:, 2), any(strcmp(kind, {'left', 'full'})))];
  ends = cumsum(spans(:, 1) .* spans(:, 2) .* (sizes(:, 1) + sizes(:, 2) > 0));
  place = (0:ends(end) - 1)';
  group = compat_count_below(ends, place, true) + 1;
  starts = [0; ends];
  place = place - starts(group, 1);
  within = [floor(place ./ spans(group, 2)), mod(place, spans(group, 2))];
  before = cumsum(sizes, 1) - sizes;
  sides = {left, right};
  for k = 1:2
    order = 0;
    if ~isempty(sides{k})
      order = [0; compat_stable_order(sides{k}, 'ascend')];
    end
    sides{k} = order(1 + (before(group, k) + within(:, k) + 1) .* (sizes(group, k) > 0), 1);
  end
  ia = sides{1};
  ib = sides{2};
end
