function valueList = values(map, keyList)
  % Give the values in the order of the keys, or those for a cell array of keys.
  name = compat_handle_name(map);
  if nargin < 2
    [~, valueList] = compat_map_entries(name);
  elseif iscell(keyList)
    valueList = cellfun(@compat_map_get, repmat({name}, size(keyList)), keyList, 'UniformOutput', false);
  else
    error('containers_Map:values', 'values: the keys must be in a cell array.');
  end
end
