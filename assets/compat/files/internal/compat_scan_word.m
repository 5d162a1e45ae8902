function [index, next] = compat_scan_word(text, at, words)
  % Move past the first of some words that stands at each of the places at, in either case. index is 0 for none.
  index = zeros(size(at));
  next = at;
  heads = text(at);
  for k = 1:numel(words) * any(heads >= 'A')
    word = words{k};
    rows = find((heads == lower(word(1)) | heads == upper(word(1))) & index == 0);
    for place = 2:numel(word)
      if isempty(rows)
        break
      end
      here = text(at(rows) + (place - 1));
      rows = rows(here == lower(word(place)) | here == upper(word(place)));
    end
    if ~isempty(rows)
      index(rows) = k;
      next(rows) = at(rows) + numel(word);
    end
  end
end
