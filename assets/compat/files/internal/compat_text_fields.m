function fields = compat_text_fields(texts)
  % Pack a cell of texts for the scanners, which work on all of them at once.
  % Field k is fields.text(first(k):last(k)), without outer blanks, and char(0) follows it. All three are columns.
  texts = strtrim(reshape(texts, 1, []));
  lengths = reshape(cellfun('length', texts), [], 1);
  stops = cumsum(lengths + 1);
  text = zeros(sum(lengths + 1) + 1, 1);
  inside = logical(ones(size(text)));
  inside([stops; numel(text)]) = false;
  if any(lengths > 0)
    text(inside) = double(compat_joined(texts));
  end
  fields = struct('text', char(text), 'first', stops - lengths, 'last', stops - 1);
end
