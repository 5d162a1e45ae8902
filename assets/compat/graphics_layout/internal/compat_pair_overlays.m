function panels = compat_pair_overlays(panels)
  % Let an axes that the user has laid exactly over a subplot or a tile move with it (see compat_layout_panels).
  if numel(panels) < 3
    return
  end
  positions = NaN(numel(panels), 4);
  for k = 2:numel(panels)
    panel = panels{k};
    if panel.hosts
      continue
    end
    position = get(panel.handle, 'Position', 'native');
    under = find(abs(positions - repmat(position, numel(panels), 1)) * [1; 1; 1; 1] < 1e-12, 1);
    if ~isempty(under) && panel.host <= 1
      for name = {'free', 'host', 'span', 'grid'}
        panel.(name{1}) = panels{under}.(name{1});
      end
      panels{k} = panel;
    elseif panel.host > 0
      positions(k, :) = position;
    end
  end
end
