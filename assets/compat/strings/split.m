function varargout = split(text, delimiters, dim)
  % Split each element of a text array at delimiters.
  % [pieces, matches] = split(text) splits at white space.
  % [pieces, matches] = split(text, delimiters) or split(text, delimiters, dim)
  % One text gives a column, and a column of texts gives a row for each. All must have as many pieces.
  % The result is a string array for strings, and otherwise a cell array.
  % Example:
  %   split({'a,b'; 'c,d'}, ',')
  texts = compat_texts('split', text);
  if nargin < 2
    delimiters = num2cell(compat_text_spaces());
  end
  if nargin < 3
    dim = [];
  else
    validateattributes(dim, {'numeric'}, {'scalar', 'integer', 'positive'}, 'split', 'dim');
  end
  delimiters = compat_texts('split', delimiters);
  pieces = compat_text_stack('split', compat_apply(@compat_text_split, texts, {delimiters}, {false}), text, dim);
  if isstring(text) && isequal(size(pieces), size(text))
    pieces = compat_texts_like(compat_texts('split', pieces), text);
  end
  matches = {};
  if nargout > 1
    matches = compat_text_stack('split', compat_apply(@compat_text_split, texts, {delimiters}, {true}), text, dim);
  end
  varargout = {pieces, matches};
end
