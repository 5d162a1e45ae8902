function tf = isempty(map)
  % Tell whether the map has no entries.
  tf = length(map) == 0;
end
