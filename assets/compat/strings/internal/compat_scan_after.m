function after = compat_scan_after(codes, words)
  % Give for each place of a row of character codes the place after the longest word that starts there, or itself.
  after = 1:numel(codes);
  for k = 1:numel(words)
    word = double(words{k});
    if ~isempty(word)
      starts = find(codes(1:end - numel(word)) == word(1));
      for offset = 1:numel(word) - 1
        starts = starts(codes(starts + offset) == word(offset + 1));
      end
      if ~isempty(starts)
        after(starts) = max(after(starts), starts + numel(word));
      end
    end
  end
end
