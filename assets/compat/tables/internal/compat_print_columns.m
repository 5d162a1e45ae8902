function compat_print_columns(texts, gap)
  % Print a cell matrix of texts in aligned columns, each after so many blanks.
  lengths = cellfun('length', texts);
  widths = max([lengths; zeros(1, size(texts, 2))], [], 1) + gap;
  starts = gap + cumsum(widths) - widths;
  page = repmat(32, sum(widths) + 1, size(texts, 1));
  page(end, :) = 10;
  for column = 1:size(texts, 2)
    filled = repmat((1:widths(column) - gap)', 1, size(texts, 1)) - lengths(:, column)' <= 0;
    block = repmat(32, size(filled));
    block(filled) = double(compat_joined(texts(:, column)));
    page(starts(column) + (1:size(block, 1)), :) = block;
  end
  fprintf('%s', char(page(:)'));
end
