function value = compat_switch(value)
  % Turn the strings and categories in the subject or a case of a switch into characters, which Nelson can match.
  if ischar(value)
    return
  elseif (isstring(value) || isa(value, 'categorical')) && isscalar(value)
    value = char(value);
  elseif isstring(value)
    value = cellstr(value);
  elseif iscell(value)
    for k = 1:numel(value)
      value{k} = compat_switch(value{k});
    end
  end
end
