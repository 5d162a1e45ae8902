function result = strip(text, varargin)
  % Remove white space, or another character, from the ends of a text.
  % new = strip(text), strip(text, side), strip(text, character) or strip(text, side, character)
  % side is 'left', 'right' or 'both'.
  % Example:
  %   strip('007', 'left', '0')
  narginchk(1, 3);
  texts = compat_texts('strip', text);
  [side, unwanted] = compat_text_side('strip', varargin, 'both', compat_text_spaces());
  result = compat_texts_like(compat_apply(@compat_text_strip, texts, {side}, {unwanted}), text);
end
