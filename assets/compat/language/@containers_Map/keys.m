function keyList = keys(map)
  % Give the keys in ascending order, as a row cell.
  keyList = compat_map_entries(compat_handle_name(map));
end
