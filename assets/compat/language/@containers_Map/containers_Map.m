function map = containers_Map(varargin)
  % Make a containers.Map: a table from keys to values, whose copies all share one content.
  % m = containers_Map()
  % m = containers_Map(keys, values), and with the pair 'UniformValues'
  % m = containers_Map('KeyType', type, 'ValueType', type)
  % Use m(key), m(key) = value, m.Count, isKey, keys, values, remove and length. [m1; m2] merges two maps.
  % Count is a double, where MATLAB's is a uint64, because Nelson refuses integer classes in many sizes.
  % Plain Nelson cannot call containers.Map, hence the name. The content lives in global variables until "clear all".
  % Example:
  %   m = containers_Map({'a', 'b'}, [1 2]);
  %   m('c') = 3;
  %   values(m, {'a', 'c'})
  state = struct('KeyType', 'char', 'ValueType', 'any', 'Count', 0, 'buckets', 1);
  keyList = cell(1, 0);
  valueList = cell(1, 0);
  if nargin == 4 && containers_Map_named(varargin{1}, {'KeyType', 'ValueType'})
    state = containers_Map_types(state, varargin);
  elseif nargin == 2 && containers_Map_named(varargin{1}, {'UniformValues'})
    if varargin{2}
      error('containers_Map:input', 'containers.Map: to fix the type of the values, give KeyType and ValueType.');
    end
  elseif nargin == 2 || (nargin == 4 && containers_Map_named(varargin{3}, {'UniformValues'}))
    [state, keyList, valueList] = containers_Map_content(state, varargin{1}, varargin{2}, nargin == 2 || varargin{4});
    if nargin == 4 && varargin{4} && strcmp(state.ValueType, 'any')
      error('containers_Map:values', 'containers.Map: with UniformValues, the values must be scalars of one class.');
    end
  elseif nargin > 0
    error('containers_Map:input', 'containers.Map: give keys and values, or both of KeyType and ValueType.');
  end
  name = compat_handle_new();
  compat_map_fill(name, state, keyList, valueList);
  map = class(struct('compat_name', name), 'containers_Map');
end

function named = containers_Map_named(word, names)
  named = (ischar(word) || (isstring(word) && isscalar(word))) && any(strcmpi(char(word), names));
end

function state = containers_Map_types(state, pairs)
  types.KeyType = {'char', 'double', 'single', 'int32', 'uint32', 'int64', 'uint64'};
  types.ValueType = [types.KeyType, {'any', 'logical', 'int8', 'uint8', 'int16', 'uint16'}];
  for k = [1, 3]
    name = validatestring(pairs{k}, {'KeyType', 'ValueType'}, 'containers_Map');
    state.(name) = validatestring(pairs{k + 1}, types.(name), 'containers_Map', name);
  end
end

function [state, keyList, valueList] = containers_Map_content(state, keyList, valueList, uniform)
  if ischar(keyList) || isstring(keyList)
    keyList = compat_texts('containers_Map', keyList);
  elseif ~iscell(keyList)
    keyList = num2cell(keyList);
  end
  if isstring(valueList)
    valueList = compat_texts('containers_Map', valueList);
  elseif ~iscell(valueList) && (ischar(valueList) || isscalar(keyList))
    valueList = {valueList};
  elseif ~iscell(valueList)
    valueList = num2cell(valueList);
  elseif isscalar(keyList) && ~isscalar(valueList)
    valueList = {valueList};
  end
  if numel(keyList) ~= numel(valueList)
    error('containers_Map:count', 'containers.Map: the number of keys and values must be the same.');
  elseif isempty(keyList)
    return
  end
  if isnumeric(keyList{1}) || islogical(keyList{1})
    state.KeyType = 'double';
    if any(strcmp(class(keyList{1}), {'single', 'int32', 'uint32', 'int64', 'uint64'}))
      state.KeyType = class(keyList{1});
    end
  end
  keyList = cellfun(@compat_map_key, keyList, repmat({state.KeyType}, size(keyList)), 'UniformOutput', false);
  first = valueList{1};
  if uniform && all(strcmp(cellfun(@class, valueList(:), 'UniformOutput', false), class(first)))
    if ischar(first) || ((isnumeric(first) || islogical(first)) && all(cellfun(@numel, valueList(:)) == 1))
      state.ValueType = class(first);
    end
  end
end
