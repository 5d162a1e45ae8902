function pieces = compat_text_cut(text, first, last)
  % Give a row cell of text(first(k):last(k)), with '' for each empty piece.
  pieces = cell(1, 0);
  if ~isempty(first)
    pieces = reshape(arrayfun(@(from, to) text(from:to), first, last, 'UniformOutput', false), 1, []);
  end
  if any(last < first)
    pieces(last < first) = {''};
  end
end
