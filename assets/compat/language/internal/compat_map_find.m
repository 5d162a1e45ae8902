function varargout = compat_map_find(name, state, key)
  % Give the place of a key in its bucket, or [], with that bucket, the name of its variable, and the key as stored.
  key = compat_map_key(key, state.KeyType);
  hash = 0;
  if state.buckets > 1
    hash = compat_map_hash(key);
  end
  home = compat_map_bucket(name, hash - floor(hash / state.buckets) * state.buckets);
  bucket = compat_handle_state(home);
  if isempty(bucket.keys)
    place = [];
  elseif ischar(key)
    place = find(strcmp(bucket.keys, key));
  else
    place = find(bucket.keys == key);
  end
  varargout = {place, bucket, home, key};
end
