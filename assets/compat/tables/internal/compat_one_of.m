function choice = compat_one_of(caller, what, given, choices)
  % Find a text among some choices, in any case, or raise an error that lists them.
  shown = ['a ', class(given)];
  if ischar(given) || (isstring(given) && isscalar(given))
    found = find(strcmpi(char(given), choices), 1);
    if ~isempty(found)
      choice = choices{found};
      return
    end
    shown = ['''', char(given), ''''];
  end
  error([caller, ': ', shown, ' is not supported as ', what, '. Use one of: ', compat_listed(choices), '.']);
end
