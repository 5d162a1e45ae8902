function map = subsasgn(map, steps, value)
  % Do m(key) = value.
  if numel(steps) > 1 || ~strcmp(steps.type, '()') || numel(steps.subs) ~= 1
    error('containers_Map:assign', 'containers.Map: only m(key) = value is supported. Its properties are read-only.');
  end
  name = compat_handle_name(map);
  state = compat_handle_state(name);
  if ~strcmp(state.ValueType, 'any')
    value = subsasgn_convert(value, state.ValueType);
  end
  [place, bucket, home, key] = compat_map_find(name, state, steps.subs{1});
  if isempty(place)
    place = numel(bucket.values) + 1;
    if ischar(key)
      key = {key};
    end
    bucket.keys = [bucket.keys, key];
    state.Count = state.Count + 1;
  end
  bucket.values(place) = {value};
  assignin('global', home, bucket);
  assignin('global', name, state);
  if state.Count > 64 * state.buckets
    [keyList, valueList] = compat_map_entries(name);
    compat_map_fill(name, state, keyList, valueList);
  end
end

function value = subsasgn_convert(value, type)
  if strcmp(type, 'char') && (ischar(value) || (isstring(value) && isscalar(value)))
    value = char(value);
  elseif ~strcmp(type, 'char') && (isnumeric(value) || islogical(value)) && isscalar(value)
    value = cast(value, type);
  else
    error('MATLAB:Containers:TypeMismatch', ...
          'Specified value type does not match the type expected for this container.');
  end
end
