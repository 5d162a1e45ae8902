function hash = compat_map_hash(key)
  % Give a whole number that is the same for equal keys of a containers.Map, and spreads others evenly.
  if ischar(key)
    key = [1, double(key)] * sqrt((0:numel(key))' + pi);
  end
  hash = floor(abs(sin(double(key))) * 1e12);
  hash(isnan(hash)) = 0;
end
