function value = compat_map_get(name, key)
  % Give the value for a key of a containers.Map.
  [place, bucket] = compat_map_find(name, compat_handle_state(name), key);
  if isempty(place)
    error('MATLAB:Containers:Map:NoKey', 'The specified key is not present in this container.');
  end
  value = bucket.values{place};
end
