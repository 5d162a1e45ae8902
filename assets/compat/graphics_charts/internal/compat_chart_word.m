function word = compat_chart_word(name, value, words)
  % The one of words that the value of a property spells.
  word = '';
  if ischar(value) || isa(value, 'string')
    word = compat_property_name(char(value), words);
  end
  if isempty(word)
    error('graphics:property', '%s', [name, ' must be one of: ', strjoin(words, ', '), '.']);
  end
end
