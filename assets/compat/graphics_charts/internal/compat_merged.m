function s = compat_merged(s, more)
  % A struct with the fields of another one added or replaced.
  names = fieldnames(more);
  for k = 1:numel(names)
    s.(names{k}) = more.(names{k});
  end
end
