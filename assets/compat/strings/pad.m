function result = pad(text, varargin)
  % Lengthen texts with spaces, or with another character.
  % new = pad(text) makes all as long as the longest.
  % new = pad(text, width, side, character), where each of the three may be left out.
  % side is 'right' (the default), 'left' or 'both'.
  % Example:
  %   pad('7', 3, 'left', '0')
  texts = compat_texts('pad', text);
  lengths = cellfun('length', texts);
  width = max([0; lengths(:)]);
  if ~isempty(varargin) && isnumeric(varargin{1})
    validateattributes(varargin{1}, {'numeric'}, {'scalar', 'integer', 'nonnegative'}, 'pad', 'width');
    width = double(varargin{1});
    varargin = varargin(2:end);
  end
  [side, character] = compat_text_side('pad', varargin, 'right', ' ');
  share = strcmp(side, 'left') + strcmp(side, 'both') / 2;
  lacking = max(width - lengths, 0);
  left = floor(lacking * share);
  texts = compat_apply(@compat_text_pad, texts, num2cell(left), num2cell(lacking - left), {character});
  result = compat_texts_like(texts, text);
end
