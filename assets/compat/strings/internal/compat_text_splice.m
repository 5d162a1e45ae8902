function text = compat_text_splice(text, first, last, new)
  % Put new in the place of each text(first(k):last(k)). The ranges ascend, and may be empty.
  pieces = compat_text_cut(text, [1, last + 1], [first - 1, numel(text)]);
  text = compat_concat([pieces; repmat({new}, 1, numel(first)), {''}]);
end
