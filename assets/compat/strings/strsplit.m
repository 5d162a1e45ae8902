function varargout = strsplit(text, varargin)
  % Split a text at delimiters.
  % [pieces, matches] = strsplit(text) splits at white space.
  % [pieces, matches] = strsplit(text, delimiter) takes one delimiter or a list, which may hold escapes such as \t.
  % The pairs 'CollapseDelimiters' (true by default) and 'DelimiterType' ('Simple' or 'RegularExpression') may follow.
  % Example:
  %   strsplit('a,b,,c', ',', 'CollapseDelimiters', false)
  characters = compat_text('strsplit', text);
  delimiters = num2cell(compat_text_spaces());
  if mod(numel(varargin), 2) == 1
    delimiters = compat_texts('strsplit', varargin{1});
    varargin = varargin(2:end);
  end
  collapse = true;
  simple = true;
  for k = 1:2:numel(varargin)
    if strcmp(validatestring(varargin{k}, {'CollapseDelimiters', 'DelimiterType'}, 'strsplit'), 'DelimiterType')
      simple = strcmp(validatestring(varargin{k + 1}, {'Simple', 'RegularExpression'}, 'strsplit'), 'Simple');
    else
      collapse = varargin{k + 1};
    end
  end
  if simple
    [first, last] = compat_text_find(characters, cellfun(@compat_text_unescape, delimiters, 'UniformOutput', false));
  else
    [first, last] = regexp(characters, strjoin(delimiters, '|'));
  end
  if collapse && numel(first) > 1
    apart = first(2:end) > last(1:end - 1) + 1;
    first = first([true, apart]);
    last = last([apart, true]);
  end
  pieces = compat_text_cut(characters, [1, last + 1], [first - 1, numel(characters)]);
  matches = cell(1, 0);
  if nargout > 1
    matches = compat_text_cut(characters, first, last);
  end
  if isstring(text)
    pieces = string(pieces);
    matches = string(matches);
  end
  varargout = {pieces, matches};
end
