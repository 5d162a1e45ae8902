function expect_clear(fig)
  % Finish a figure, and fail if one of its texts is cut off or lies over another.
  compat_finish(fig);
  [texts, canvas] = compat_text_boxes(fig);
  boxes = vertcat(texts.box);
  boxes(:, 3:4) = boxes(:, 3:4) + boxes(:, 1:2);
  found = '';
  for k = 1:numel(texts)
    if any(boxes(k, 1:2) < 0 | boxes(k, 3:4) > canvas)
      found = [found, texts(k).string, ' is cut off; '];
    end
    over = boxes(:, 1) < boxes(k, 3) & boxes(:, 3) > boxes(k, 1) & boxes(:, 2) < boxes(k, 4) & boxes(:, 4) > boxes(k, 2);
    for j = find(over(1:k - 1))'
      if ~texts(k).slanted && ~texts(j).slanted
        found = [found, texts(k).string, ' is over ', texts(j).string, '; '];
      end
    end
  end
  if ~isempty(found)
    error(found);
  end
end
