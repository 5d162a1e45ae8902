function merged = vertcat(varargin)
  % Make a new map with the entries of all. For a key that is in several, the last value counts.
  keyList = cell(1, 0);
  valueList = keyList;
  for k = 1:nargin
    if ~isa(varargin{k}, 'containers.Map')
      error('containers_Map:merge', 'containers.Map: a map can only be joined to another map.');
    end
    keyList = [keyList, keys(varargin{k})];
    valueList = [valueList, values(varargin{k})];
  end
  merged = containers_Map(keyList, valueList);
end
