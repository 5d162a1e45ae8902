function tf = isspace(text)
  % Tell which characters of a text are white space.
  % tf = isspace(text), for a character array or one string. Anything else gives false for each element.
  % Example:
  %   isspace(sprintf('a b\t'))
  if isstring(text) && isscalar(text)
    text = char(text);
  end
  if ~ischar(text) || isempty(text)
    tf = false(size(text));
    return
  end
  c = double(text);
  tf = (c >= 9 & c <= 13) | (c >= 28 & c <= 32);
  if any(c(:) > 127)
    tf = tf | compat_text_among(c, [133, 5760, 8192:8198, 8200:8202, 8232, 8233, 8287, 12288]);
  end
end
