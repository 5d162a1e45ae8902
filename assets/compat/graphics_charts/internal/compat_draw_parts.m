function compat_draw_parts(h, parts, scene)
  % Make the children of a group show these parts. Children that are of the right type already are kept.
  objects = cell(0, 2);
  for k = 1:numel(parts)
    part = parts{k};
    if isempty(part.x) || strcmp(part.type, 'extent')
      continue
    elseif ~isempty(scene.polar)
      part = compat_polar_part(part, scene.polar);
    end
    switch part.type
      case 'line'
        points = {part.x, part.y, part.z};
        for j = find(scene.log)
          % On a log axis Nelson takes NaN for a small number, and only Inf for a gap.
          values = points{j};
          values(~(values > 0)) = Inf;
          points{j} = values;
        end
        objects(end + 1, :) = {'line', [{'XData', points{1}, 'YData', points{2}, 'ZData', points{3}}, part.pairs]};
      case 'text'
        % Nelson places a text on a log axis by its logarithm.
        place = [part.x, part.y, 0];
        place(scene.log) = log10(max(place(scene.log), realmin));
        objects(end + 1, :) = {'text', [{'Position', place}, part.pairs]};
      case 'fill'
        objects = [objects; compat_fill_objects(part, scene)];
      case 'markers'
        objects = [objects; compat_marker_objects(part, scene)];
    end
  end
  children = get(h, 'Children', 'native');
  kept = 0;
  while kept < min(numel(children), size(objects, 1)) ...
      && strcmp(get(children(kept + 1), 'Type', 'native'), objects{kept + 1, 1})
    kept = kept + 1;
    pairs = objects{kept, 2};
    set(children(kept), 'native', pairs{:});
  end
  for k = kept + 1:numel(children)
    delete(children(k));
  end
  for k = kept + 1:size(objects, 1)
    pairs = objects{k, 2};
    feval(['__', objects{k, 1}, '__'], 'native', 'Parent', h, pairs{:});
  end
end
