function match = validatestring(text, choices, varargin)
  % Give the choice that a text names, in any case and perhaps cut short, or raise an error.
  % match = validatestring(text, choices)
  % A position, a function's name, or that with a variable's name and a position, may follow for the message.
  % Of several choices that fit, the shortest wins if it begins all the others.
  % Example:
  %   validatestring('gr', {'red', 'green'})
  names = choices;
  if ~iscellstr(names)
    names = compat_texts('validatestring', choices);
  end
  if isstring(text) && isscalar(text)
    text = char(text);
  end
  fits = [];
  given = ['a ', class(text)];
  if ischar(text)
    given = ['''', reshape(text, 1, []), ''''];
    fits = find(strcmp(text, names), 1);
    if isempty(fits) && ~isempty(text)
      fits = find(strncmpi(text, names, numel(text)));
    end
  end
  problem = {'unrecognizedStringChoice', 'did not match any valid value'};
  if ~isempty(fits)
    [shortest, best] = min(cellfun('length', names(fits)));
    match = names{fits(best)};
    if isscalar(fits) || all(strncmpi(match, names(fits), shortest))
      if isstring(choices)
        match = string(match);
      end
      return
    end
    problem = {'ambiguousStringChoice', 'matched more than one valid value'};
  end
  compat_invalid(varargin, problem{1}, ['to match one of these values: ''', strjoin(names, ''', '''), '''. ', ...
                                        'The input, ', given, ', ', problem{2}]);
end
