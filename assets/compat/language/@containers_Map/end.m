function last = end(map, place, count)
  % Refuse end, which Nelson would take from the map even in m.keys{end}.
  error('containers_Map:end', 'containers.Map: to use end, first put the keys or the values in a variable.');
end
