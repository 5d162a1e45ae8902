function matches = compat_object_matches(h, tests)
  % Tell whether an object passes the tests of findobj. '-and' binds closer than '-or' and '-xor'.
  matches = true;
  k = 1;
  negated = false;
  while k <= numel(tests)
    test = tests{k};
    if iscell(test)
      passed = compat_object_matches(h, test);
      k = k + 1;
    elseif any(strcmpi(test, {'-or', '-xor'}))
      rest = compat_object_matches(h, tests(k + 1:end));
      matches = matches ~= rest || (matches && strcmpi(test, '-or'));
      return
    elseif any(strcmpi(test, {'-and', '-not'}))
      negated = negated ~= strcmpi(test, '-not');
      k = k + 1;
      continue
    elseif k + 1 + strcmpi(test, '-regexp') > numel(tests)
      error('graphics:pairs', 'findobj: a property must be followed by a value.');
    elseif strcmpi(test, '-property')
      passed = isprop(h, tests{k + 1});
      k = k + 2;
    elseif strcmpi(test, '-regexp')
      passed = isprop(h, tests{k + 1}) && ischar(get(h, tests{k + 1})) ...
        && ~isempty(regexp(get(h, tests{k + 1}), char(tests{k + 2}), 'once'));
      k = k + 3;
    else
      name = compat_property_name(char(test), compat_property_names(h));
      passed = ~isempty(name);
      if passed && strcmp(name, 'Type')
        passed = strcmpi(get(h, name), char(tests{k + 1}));
      elseif passed
        value = get(h, name);
        wanted = compat_property_value(name, tests{k + 1});
        passed = isequal(value, wanted) || (isempty(value) && isempty(wanted));
      end
      k = k + 2;
    end
    matches = matches && passed ~= negated;
    negated = false;
  end
end
