function clearvars(varargin)
  % Clear variables by name or pattern.
  % clearvars
  % clearvars names, where * in a name stands for any characters
  % clearvars -regexp patterns
  % clearvars ... -except names, or -except -regexp patterns
  % clearvars -global ... clears global variables.
  % Example:
  %   a1 = 1; a2 = 2; b = 3;
  %   clearvars('a*', '-except', 'a2');
  words = cellfun(@char, varargin, 'UniformOutput', false);
  isGlobal = ~isempty(words) && strcmp(words{1}, '-global');
  if isGlobal
    words = words(2:end);
    names = who('global');
    names = names(~strncmp(names, 'compat_', 7));
  else
    names = evalin('caller', 'who()');
  end
  except = find([strcmp(words, '-except'), true], 1);
  doomed = except == 1 | clearvars_match(names, words(1:except - 1));
  names = names(doomed & ~clearvars_match(names, words(except + 1:end)));
  for k = 1:numel(names)
    if isGlobal
      clear('global', names{k});
    end
    % Alone, a name such as all or functions would be a keyword of clear.
    evalin('caller', sprintf('clear(''compat_none'', ''%s'');', names{k}));
  end
end

function found = clearvars_match(names, words)
  found = false(size(names));
  isPattern = false;
  for k = 1:numel(words)
    pattern = words{k};
    if strcmp(pattern, '-regexp')
      isPattern = true;
    elseif strncmp(pattern, '-', 1)
      error('clearvars:option', ['clearvars: ', pattern, ' is not an option here. Use -global, -regexp or -except.']);
    elseif ~isempty(names)
      if ~isPattern
        pattern = ['^', strrep(pattern, '*', '.*'), '$'];
      end
      found = found | reshape(~cellfun('isempty', regexp(names, pattern, 'start')), size(names));
    end
  end
end
