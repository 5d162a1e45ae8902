function text = compat_text_erase(text, unwanted)
  % Do the work of erase on one character vector.
  [first, last] = compat_text_find(text, unwanted);
  if ~isempty(first)
    edges = zeros(1, numel(text) + 1);
    edges(first) = 1;
    edges(last + 1) = edges(last + 1) - 1;
    text = text(cumsum(edges(1:end - 1), 2) == 0);
  end
end
