function display(map, name)
  % Show the map under the name of its variable.
  if nargin < 2
    name = inputname(1);
  end
  compat_display(map, name);
end
