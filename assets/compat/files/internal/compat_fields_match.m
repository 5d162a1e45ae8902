function found = compat_fields_match(fields, words)
  % Tell which fields (see compat_text_fields) equal one of some words.
  lengths = fields.last - fields.first + 1;
  found = logical(zeros(size(lengths)));
  for k = 1:numel(words)
    word = words{k};
    rows = find(lengths == numel(word));
    for place = 1:numel(word)
      if isempty(rows)
        break
      end
      rows = rows(fields.text(fields.first(rows) + (place - 1)) == word(place));
    end
    if ~isempty(rows)
      found(rows) = true;
    end
  end
end
