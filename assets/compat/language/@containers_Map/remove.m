function varargout = remove(map, keyList)
  % Take a key, or each key of a cell array, out of the map. If one is not there, none is taken out.
  if isstring(keyList)
    keyList = compat_texts('remove', keyList);
  elseif ~iscell(keyList)
    keyList = {keyList};
  end
  values(map, keyList);
  name = compat_handle_name(map);
  state = compat_handle_state(name);
  for k = 1:numel(keyList)
    [place, bucket, home] = compat_map_find(name, state, keyList{k});
    if ~isempty(place)
      others = [1:place - 1, place + 1:numel(bucket.values)];
      assignin('global', home, struct('keys', {bucket.keys(1, others)}, 'values', {bucket.values(1, others)}));
      state.Count = state.Count - 1;
    end
  end
  assignin('global', name, state);
  varargout = repmat({map}, 1, nargout);
end
