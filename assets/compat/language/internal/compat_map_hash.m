function hash = compat_map_hash(key)
  % Give a whole number that is the same for equal keys of a containers.Map, and spreads others evenly.
  if ischar(key)
    key = sum(double(key(:)) .* sqrt((2:numel(key) + 1)' + pi));
  end
  hash = floor(abs(sin(min(abs(double(key)), 1e300))) * 1e12);
end
