function result = extractBetween(text, opening, closing, varargin)
  % Give the parts of a text between two marks, or from one position to another.
  % new = extractBetween(text, opening, closing)
  % new = extractBetween(..., 'Boundaries', 'inclusive' or 'exclusive')
  % The result is a string array for strings, and otherwise a cell array.
  % Example:
  %   extractBetween('f(a) + g(b)', '(', ')')
  [texts, firsts, lasts] = compat_text_between('extractBetween', text, opening, closing, varargin);
  lists = cellfun(@compat_text_cut, texts, firsts, lasts, 'UniformOutput', false);
  result = compat_text_stack('extractBetween', lists, text, []);
end
