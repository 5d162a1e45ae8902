function [keyList, valueList] = compat_map_entries(name)
  % Give the keys and the values of a containers.Map as row cells, in the order of the keys.
  state = compat_handle_state(name);
  keyList = cell(1, 0);
  valueList = keyList;
  if state.Count == 0
    return
  end
  buckets = arrayfun(@(number) compat_handle_state(compat_map_bucket(name, number)), 0:state.buckets - 1, ...
                     'UniformOutput', false);
  keyList = compat_concat(cellfun(@(bucket) bucket.keys, buckets, 'UniformOutput', false));
  valueList = compat_concat(cellfun(@(bucket) bucket.values, buckets, 'UniformOutput', false));
  [keyList, order] = sort(keyList);
  valueList = reshape(valueList(order), 1, []);
  if ~iscell(keyList)
    keyList = num2cell(keyList);
  end
end
