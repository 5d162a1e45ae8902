function text = compat_listed(texts)
  % Join a cell of texts with commas, for a message.
  parts = [reshape(texts, 1, []); repmat({', '}, 1, numel(texts))];
  text = ['', parts{1:end - 1}];
end
