function word = compat_word(caller, value, words)
  % The one of words that an argument spells, in any case. true and false are 'on' and 'off'.
  if isscalar(value) && (islogical(value) || isnumeric(value))
    switches = {'off', 'on'};
    value = switches{1 + (value ~= 0)};
  end
  found = {};
  if ischar(value) || (isa(value, 'string') && isscalar(value))
    found = words(strcmpi(words, char(value)));
  end
  if isempty(found)
    error('graphics:option', [caller, ': the option must be one of ''', strjoin(words, ''', '''), '''.']);
  end
  word = found{1};
end
