function home = compat_map_bucket(name, number)
  % Give the name of the global variable that holds a bucket of a containers.Map. The buckets count from 0.
  digits = floor(number ./ [456976, 17576, 676, 26, 1]);
  home = [name, char(65 + digits - 26 * [0, digits(1:4)])];
end
