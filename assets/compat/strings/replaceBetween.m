function result = replaceBetween(text, opening, closing, new, varargin)
  % Replace the parts of a text between two marks, or from one position to another.
  % result = replaceBetween(text, opening, closing, new)
  % result = replaceBetween(..., 'Boundaries', 'inclusive' or 'exclusive')
  % Example:
  %   replaceBetween('f(a) + g(b)', '(', ')', 'x')
  [texts, firsts, lasts] = compat_text_between('replaceBetween', text, opening, closing, varargin);
  new = compat_text_each('replaceBetween', compat_texts('replaceBetween', new), size(texts));
  result = compat_texts_like(cellfun(@compat_text_splice, texts, firsts, lasts, new, 'UniformOutput', false), text);
end
