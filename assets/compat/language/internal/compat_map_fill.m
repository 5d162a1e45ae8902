function compat_map_fill(name, state, keyList, valueList)
  % Store the whole content of a containers.Map. Of equal keys, the last one counts.
  % Nelson copies an array to change it, so the entries are spread over buckets, each a global variable.
  keyList = reshape(keyList, 1, []);
  valueList = reshape(valueList, 1, []);
  if ~strcmp(state.KeyType, 'char')
    keyList = [zeros(1, 0, state.KeyType), keyList{:}];
  end
  home = zeros(1, 0);
  if ~isempty(keyList)
    ranks = compat_ranks(keyList);
    kept = reshape(numel(ranks) + 1 - compat_set_first(ranks(end:-1:1), max(ranks)), 1, []);
    keyList = keyList(kept);
    valueList = valueList(kept);
    state.buckets = ceil(numel(kept) / 16);
    if state.buckets == 1
      home = zeros(size(kept));
    elseif iscell(keyList)
      home = mod(cellfun(@compat_map_hash, keyList), state.buckets);
    else
      home = mod(compat_map_hash(keyList), state.buckets);
    end
  end
  state.Count = numel(home);
  [home, order] = sort(home);
  [first, last] = compat_set_window(home(:), (0:state.buckets - 1)', 0);
  for k = 1:state.buckets
    members = reshape(order(first(k):last(k)), 1, []);
    bucket = struct('keys', {keyList(members)}, 'values', {valueList(members)});
    assignin('global', compat_map_bucket(name, k - 1), bucket);
  end
  assignin('global', name, state);
end
