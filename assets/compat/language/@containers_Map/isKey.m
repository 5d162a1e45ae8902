function found = isKey(map, keyList)
  % Tell whether a key, or each key of a cell array, is in the map.
  name = compat_handle_name(map);
  state = compat_handle_state(name);
  if isstring(keyList)
    keyList = compat_texts('isKey', keyList);
  elseif ~iscell(keyList)
    keyList = {keyList};
  end
  found = false(size(keyList));
  for k = 1:numel(keyList)
    key = keyList{k};
    if (ischar(key) || isstring(key)) == strcmp(state.KeyType, 'char')
      found(k) = ~isempty(compat_map_find(name, state, key));
    end
  end
end
