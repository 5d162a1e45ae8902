function [index, next] = compat_scan_word(text, at, words)
  % Move past the first of some words that stands at each of the places at, in either case. index is 0 for none.
  index = zeros(size(at));
  next = at;
  lettered = find(text(at) >= 'A');
  for k = 1:numel(words) * ~isempty(lettered)
    rows = lettered(index(lettered) == 0);
    word = words{k};
    for place = 1:numel(word)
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
