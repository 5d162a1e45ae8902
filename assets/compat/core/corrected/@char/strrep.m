function text = strrep(text, old, new)
  % Replace each occurrence of a text. Where occurrences overlap, Nelson's own writes past the end of its result.
  if ischar(old) && ischar(new) && numel(new) < numel(old) && numel(old) > 1 && isrow(text)
    starts = strfind(text, old);
    if any(starts(2:end) - starts(1:end - 1) < numel(old))
      compat_used('strrep');
      ends = [0, starts + numel(old) - 1];
      starts = [starts, numel(text) + 1];
      text = strjoin(arrayfun(@(k) text(ends(k) + 1:starts(k) - 1), 1:numel(ends), 'UniformOutput', false), ...
                     repmat({new}, 1, numel(ends) - 1));
      return
    end
  end
  text = builtin('strrep', text, old, new);
end
