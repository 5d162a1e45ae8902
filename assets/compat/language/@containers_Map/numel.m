function count = numel(map)
  % Give the number of entries.
  count = length(map);
end
