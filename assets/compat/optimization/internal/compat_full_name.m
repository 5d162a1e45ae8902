function name = compat_full_name(caller, what, text, names)
  % Return the one of names that text spells, or is the start of, in either case.
  if ~ischar(text) && ~isa(text, 'string')
    error([caller, ':option'], [caller, ': the name of the ', what, ' must be text, not a ', class(text), '.']);
  end
  text = char(text);
  found = find(strcmpi(names, text));
  if isempty(found) && ~isempty(text)
    found = find(strncmpi(names, text, numel(text)));
  end
  if numel(found) ~= 1
    list = sprintf('%s, ', names{:});
    error([caller, ':option'], [caller, ': the ', what, ' ''', text, ''' is not supported. Use one of: ', ...
      list(1:end - 2), '.']);
  end
  name = names{found};
end
