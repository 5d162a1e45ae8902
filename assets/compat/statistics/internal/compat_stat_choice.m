function word = compat_stat_choice(caller, what, given, choices)
  % Return the one of choices that given names or abbreviates, in any case; what describes it in the error.
  found = [];
  if ischar(given) || isstring(given) && isscalar(given)
    given = char(given);
    found = find(strcmpi(given, choices));
    if isempty(found) && ~isempty(given)
      found = find(strncmpi(given, choices, numel(given)));
    end
    given = ['''', given, ''''];
  else
    given = ['a value of class ', class(given)];
  end
  if numel(found) ~= 1
    list = sprintf('''%s'', ', choices{:});
    compat_stat_error(caller, '%s is not supported as %s. Use one of %s.', given, what, list(1:end - 2));
  end
  word = choices{found};
end
