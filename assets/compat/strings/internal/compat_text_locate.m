function [first, last] = compat_text_locate(caller, text, mark)
  % Give where a mark starts and ends in text. The mark is a position, or a text to look for.
  if ischar(mark)
    [first, last] = compat_text_find(text, {mark});
    if isempty(mark)
      [first, last] = deal(1, 0);
    end
  elseif mark ~= fix(mark) || mark < double(isempty(strfind(caller, 'After'))) || ...
         mark > numel(text) + isempty(strfind(caller, 'After'))
    error([caller, ':position'], sprintf('%s: position %g is outside a text of %d characters.', ...
                                         caller, mark, numel(text)));
  else
    [first, last] = deal(mark, mark);
  end
end
