function [first, last] = compat_text_find(text, needles)
  % Give rows of where the needles start and end in text, from the left and with no overlaps.
  % Of those that start at one place, the first in the cell array wins.
  lengths = zeros(1, numel(text));
  for k = numel(needles):-1:1
    if ~isempty(needles{k}) && ~isempty(text)
      lengths(strfind(text, needles{k})) = numel(needles{k});
    end
  end
  first = reshape(find(lengths), 1, []);
  last = first + reshape(lengths(first), 1, []) - 1;
  if any(first(2:end) <= last(1:end - 1))
    started = cumsum(double(lengths > 0));
    kept = reshape(compat_chain([started(last) + 1, numel(first) + 1], 1), 1, []);
    first = first(kept);
    last = last(kept);
  end
end
