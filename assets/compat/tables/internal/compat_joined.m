function text = compat_joined(texts)
  % Join a cell of texts into one row. [texts{:}] would take time that grows with the square of their number.
  text = '';
  if ~isempty(texts)
    text = char(join(string(reshape(texts, 1, [])), ''));
  end
end
