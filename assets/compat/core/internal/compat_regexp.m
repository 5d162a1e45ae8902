function outputs = compat_regexp(name, count, text, args)
  % Do the work of regexp or regexpi on a cell array or on strings, and return count outputs in a cell.
  outputs = cell(1, count);
  if count == 1
    outputs{1} = builtin(name, text, args{:});
  else
    [outputs{:}] = builtin(name, text, args{:});
  end
  alone = isscalar(text) && (ischar(args{1}) || isscalar(args{1}));
  for k = 1:count
    if iscell(text) && alone
      compat_used(name);
      outputs{k} = outputs(k);
    elseif isstring(text) && ~alone && iscell(outputs{k}) && ~iscellstr(outputs{k})
      outputs{k} = cellfun(@(value) compat_regexp_strings(name, value), outputs{k}, 'UniformOutput', false);
    elseif isstring(text)
      outputs{k} = compat_regexp_strings(name, outputs{k});
    end
  end
end

function value = compat_regexp_strings(name, value)
  if ischar(value) || iscellstr(value)
    compat_used(name);
    value = string(value);
  elseif iscell(value)
    for k = 1:numel(value)
      value{k} = compat_regexp_strings(name, value{k});
    end
  end
end
