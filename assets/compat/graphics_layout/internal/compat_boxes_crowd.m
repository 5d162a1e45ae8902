function crowded = compat_boxes_crowd(boxes, gap)
  % Whether any of the boxes [left bottom right top] comes nearer to the next than gap = [across up].
  a = boxes(1:end - 1, :);
  b = boxes(2:end, :);
  crowded = ~isempty(find(a(:, 1) < b(:, 3) + gap(1) & b(:, 1) < a(:, 3) + gap(1) ...
    & a(:, 2) < b(:, 4) + gap(2) & b(:, 2) < a(:, 4) + gap(2), 1));
end
