function found = compat_peak_bases(y)
  % Return a row for each local maximum: its index, its prominence, and the lowest point on each side of it before
  % a higher one. NaN ends a side.
  walled = y;
  walled(isnan(y)) = Inf;
  distinct = find([true; walled(2:end) ~= walled(1:end - 1)]);
  rising = [false; walled(distinct(2:end, 1), 1) > walled(distinct(1:end - 1, 1), 1); true];
  peaks = distinct(rising(1:end - 1) & ~rising(2:end));
  valleys = distinct(~rising(1:end - 1) & rising(2:end));
  count = numel(peaks);
  found = zeros(0, 4);
  if count == 0
    return
  end
  heights = walled(peaks);
  bases = [valleys(1:count, 1), valleys(2:end, 1)];
  for side = 1:2
    % All the peaks look outwards at once. Passing a lower peak takes over how far that one has come.
    base = bases(:, side);
    beyond = (1:count)' + 2 * side - 3;
    open = (1:count)';
    while ~isempty(open)
      open = open(beyond(open) >= 1 & beyond(open) <= count);
      if ~isempty(open)
        open = open(heights(beyond(open)) <= heights(open) & heights(open) < Inf);
      end
      if ~isempty(open)
        other = base(beyond(open));
        base(open) = base(open) + (other - base(open)) .* (walled(other) < walled(base(open)));
        beyond(open) = beyond(beyond(open));
      end
    end
    bases(:, side) = base;
  end
  found = [peaks, heights - max(walled(bases(:, 1)), walled(bases(:, 2))), bases];
  found = found(~isnan(y(peaks)), :);
end
