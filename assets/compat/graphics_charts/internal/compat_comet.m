function compat_comet(path)
  % Mark the end of a line as the head of a comet.
  pairs = {};
  for name = {'XData', 'YData', 'ZData'}
    data = get(path(1), name{1}, 'native');
    pairs = [pairs, {name{1}, data(max(numel(data), 1):numel(data))}];
  end
  line('Parent', get(path(1), 'Parent', 'native'), pairs{:}, 'Marker', 'o', 'Color', get(path(1), 'Color'));
  compat_notice('A comet is drawn as it ends, without its motion.');
end
