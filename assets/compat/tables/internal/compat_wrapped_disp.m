function compat_wrapped_disp(x)
  % Print the elements of a wrapped array (see compat_is_wrapped), in blocks of columns that fit a line.
  if isempty(x)
    return
  end
  texts = reshape(cellstr(x), size(x, 1), []);
  across = max(1, floor(100 / (3 + max(cellfun('length', texts(:))))));
  for first = 1:across:size(texts, 2)
    last = min(first + across - 1, size(texts, 2));
    if size(texts, 2) > across
      fprintf('  Columns %d through %d\n', first, last);
    end
    compat_print_columns(texts(:, first:last), 3);
  end
end
