function ranges = compat_text_ranges(text, first, last, inclusive, caller)
  % Give a column with the start and the end of each part of a text between two marks or two positions.
  widths = [1, 1];
  if ischar(first)
    widths = [numel(first), numel(last)];
    [first, last] = compat_text_ranges_marks(text, first, last);
  elseif first < 1 || last > numel(text) || last < first - 1 || first ~= fix(first) || last ~= fix(last)
    error([caller, ':position'], sprintf('%s: positions %g to %g are not within a text of %d characters.', ...
                                         caller, first, last, numel(text)));
  end
  ranges = zeros(2, 0);
  if ~isempty(first)
    first = first + widths(1) * ~inclusive;
    ranges = [first; max(last - widths(2) * ~inclusive, first - 1)];
  end
end

function [first, last] = compat_text_ranges_marks(text, opening, closing)
  first = zeros(1, 0);
  last = first;
  if isempty(text)
    return
  end
  starts = reshape(strfind(text, opening), 1, []);
  stops = reshape(strfind(text, closing), 1, []);
  if isempty(starts) || isempty(stops)
    return
  end
  stop = compat_set_window(stops', starts' + numel(opening), 0);
  starts = starts(reshape(stop <= numel(stops), 1, []));
  if ~isempty(starts)
    ends = reshape(stops(stop(1:numel(starts))), 1, []) + numel(closing) - 1;
    kept = reshape(compat_chain([compat_set_window(starts', ends' + 1, 0); numel(starts) + 1], 1), 1, []);
    first = starts(kept);
    last = ends(kept);
  end
end
