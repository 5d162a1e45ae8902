function result = eraseBetween(text, opening, closing, varargin)
  % Delete the parts of a text between two marks, or from one position to another.
  % result = eraseBetween(text, opening, closing)
  % result = eraseBetween(..., 'Boundaries', 'inclusive' or 'exclusive')
  % Example:
  %   eraseBetween('f(a) + g(b)', '(', ')')
  result = replaceBetween(text, opening, closing, '', varargin{:});
end
