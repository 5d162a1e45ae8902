function [packed, problem] = nmcp_store(fig, base, layer, limit, announcement)
  % Writes a figure's picture, and its objects to base.dump unless problem says why not. packed is the objects alone.
  % announcement is what nmcp_emit sends once the pixels are written, for the server to compress them meanwhile.
  % Painting cannot be interrupted, so a heavy figure gets no picture here: the server has a second engine paint it.
  packed = [];
  problem = '';
  saved = [];
  painted = isnumeric(fig) || ~layer && nmcp_nelson2();
  prepared = ~painted;
  if painted
    nmcp_save(fig, base, 'png');
  else
    saved = nmcp_begin_paint(fig, layer);
  end
  try
    tree = nmcp_walk(fig);
    if prepared
      if ~layer || nmcp_weight(tree) < 3e5
        nmcp_picture(fig, base);
        painted = 1 > 0;
        nmcp_emit(announcement{:});
      end
      nmcp_end_paint(fig, saved);
      prepared = 0 > 1;
      if ~all(isgraphics(tree.handles)) % some were there only to be painted
        tree = nmcp_walk(fig);
      end
    end
    packed = nmcp_dump(tree, tree.handles);
    if ~nmcp_write([base, '.dump'], [packed, nmcp_measure(fig, layer, tree.handles, saved)], limit)
      problem = 'too large';
    end
  catch failure
    problem = failure.message;
  end
  if ~painted && ~isempty(problem)
    if ~prepared
      saved = nmcp_begin_paint(fig, layer);
    end
    nmcp_picture(fig, base);
    nmcp_end_paint(fig, saved);
  end
end

function weight = nmcp_weight(tree)
  % Counts roughly the markers, faces and strokes to paint. Those of a plain line along x are thinned out first.
  weight = 0;
  lines = tree.handles(strcmp(tree.types, 'line')');
  across = nmcp_get(lines, 'XData');
  counts = cellfun('prodofsize', across);
  for k = find(counts > 5000)
    x = across{k};
    if strcmp(nmcp_get(lines(k), 'Marker'), 'none') && nnz(diff(x) < 0) < 100
      counts(k) = 5000;
    end
  end
  counts = [counts, cellfun('prodofsize', nmcp_get(tree.handles(strcmp(tree.types, 'scatter')'), 'XData')), ...
    cellfun('prodofsize', nmcp_get(tree.handles(strcmp(tree.types, 'surface')'), 'ZData')), ...
    cellfun('size', nmcp_get(tree.handles(strcmp(tree.types, 'patch')'), 'Faces'), 1), 0];
  for k = find(strcmp(tree.types, 'hggroup'))
    state = tree.states{k};
    if isfield(state, 'finish') && isequal(state.finish, 'compat_finish_field') && isfield(state.properties, 'ZData')
      weight = weight + numel(state.properties.ZData);
    end
  end
  weight = weight + counts * ones(numel(counts), 1);
end
