function places = strmatch(start, list, exact)
  % Find the texts of a list that begin with a given text.
  % places = strmatch(start, list), where list is a character matrix, strings or a cell array of text.
  % places = strmatch(text, list, 'exact') finds those that equal it, but for spaces at the end.
  % Example:
  %   strmatch('max', {'max', 'minimax', 'maximum'})
  start = compat_text('strmatch', start);
  if ischar(list)
    list = num2cell(list, 2);
  end
  list = reshape(compat_texts('strmatch', list), [], 1);
  if nargin > 2
    validatestring(exact, {'exact'}, 'strmatch');
    found = strcmp(strip(list, 'right', ' '), strip(start, 'right', ' '));
  else
    found = strncmp(pad(list, numel(start)), start, max(1, numel(start))) | isempty(start);
  end
  places = reshape(find(found), [], 1);
end
