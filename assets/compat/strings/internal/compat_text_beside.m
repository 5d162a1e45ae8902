function part = compat_text_beside(text, mark, after, caller)
  % Give the part of one character vector before or after a mark, or [] if it does not hold the mark.
  [first, last] = compat_text_locate(caller, text, mark);
  if isempty(first)
    part = [];
  elseif after
    part = text(last(1) + 1:end);
  else
    part = text(1:first(1) - 1);
  end
end
