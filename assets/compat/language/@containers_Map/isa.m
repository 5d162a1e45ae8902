function tf = isa(map, name)
  % Answer for the name that the class has in MATLAB too.
  tf = any(strcmp(char(name), {'containers.Map', 'containers_Map', 'handle'}));
end
