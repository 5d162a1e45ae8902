function outputs = compat_scan_text(text, format, limit)
  % Do the work of sscanf one field at a time, and return {A, count, message, next}.
  % Nelson's own reads nothing if the format skips a field or has a set of characters.
  steps = regexp(sprintf(strrep(format, '%', '%%')), '%\*?\d*[lh]?(?:\[\^?.[^\]]*\]|.)|\s+|[^%\s]', 'match');
  patterns = cell(size(steps));
  letters = blanks(numel(steps));
  for k = 1:numel(steps)
    [pattern, letter] = compat_scan_text_step(steps{k});
    patterns{k} = pattern;
    letters(k) = letter;
  end
  [values, count, next, message] = deal(zeros(1, 0), 0, 1, '');
  before = 0;
  while next > before && isempty(message)
    before = next;
    for k = 1:numel(steps)
      if next > numel(text) || numel(values) >= limit
        break
      end
      last = regexp(text(next:end), patterns{k}, 'end', 'once', 'emptymatch');
      if isempty(last)
        if any(~isspace(text(next:end)))
          message = 'Matching failure in format.';
        end
        break
      end
      field = text(next:next + last - 1);
      next = next + last;
      if any(letters(k) == 'c[')
        values = [values, double(field)];
      elseif letters(k) == 's'
        values = [values, double(strtrim(field))];
      elseif letters(k) ~= ' '
        values = [values, builtin('sscanf', field, ['%', letters(k)])];
      end
      count = count + (letters(k) ~= ' ');
    end
  end
  if isempty(values)
    values = [];
  else
    values = values(:);
  end
  if any(letters ~= ' ') && all(ismember(letters, 'cs[ '))
    values = char(values.');
  end
  outputs = {values, count, message, next};
end

function varargout = compat_scan_text_step(step)
  % Return [pattern, letter] for a part of the format. The letter is a blank if nothing is stored.
  if isspace(step(1))
    varargout = {'^\s*', ' '};
    return
  elseif step(1) ~= '%' || strcmp(step, '%%')
    varargout = {['^\s*', regexptranslate('escape', step(1))], ' '};
    return
  end
  parts = regexp(step, '^%(\*?)(\d*)[lh]?(.*)$', 'tokens', 'once');
  [skipped, width, kind] = parts{:};
  letter = lower(kind(1));
  more = '*';
  if ~isempty(width)
    more = sprintf('{0,%d}', str2double(width) - 1);
  end
  switch letter
    case '['
      pattern = [kind, kind, more];
    case 'c'
      pattern = ['.', repmat(['.', more], 1, double(~isempty(width)))];
    case 's'
      pattern = ['\s*\S\S', more];
    case {'d', 'i', 'u', 'o'}
      pattern = ['\s*(?:\d|[-+](?=\d))\d', more];
    case 'x'
      pattern = ['\s*[\da-fA-F][\da-fA-F]', more];
    case {'f', 'e', 'g'}
      pattern = '\s*[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[Ii]nf|NaN|nan)';
      if ~isempty(width)
        pattern = ['\s*[-+.\d][-+.\deE]', more];
      end
    otherwise
      compat_stat_error('sscanf', 'the conversion %s is unknown.', step);
  end
  if ~isempty(skipped)
    letter = ' ';
  end
  varargout = {['^', pattern], letter};
end
