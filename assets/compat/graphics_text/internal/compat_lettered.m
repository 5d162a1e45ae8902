function objects = compat_lettered(targets)
  % A row of cells with all that has a font in some graphics objects, each once, and what holds others first.
  objects = cell(1, 0);
  for k = 1:numel(targets)
    h = targets(k);
    type = get(h, 'Type', 'native');
    if strcmp(get(h, 'Tag', 'native'), 'compat_lettering')
      continue
    elseif isprop(h, 'FontSize')
      objects{end + 1} = h;
    end
    if strcmp(type, 'axes')
      labels = compat_native(h, {'Title', 'XLabel', 'YLabel', 'ZLabel'});
      objects = [objects, labels(find(~cellfun('isempty', labels)))];
      for one = compat_figure_axes(get(h, 'Parent', 'native'))
        state = one{1}.state;
        owned = (isfield(state, 'peer') && state.peer == h) || (isfield(state, 'left') && state.left == h);
        if owned && isempty(find(targets == one{1}.handle, 1))
          objects = [objects, compat_lettered(one{1}.handle)];
        end
      end
    end
    % The children of a supplied chart or a legend are drawn again from its own font.
    state = compat_state(h);
    if strcmp(type, 'figure') || (strcmp(type, 'axes') && ~isfield(state, 'peer')) || ~isfield(state, 'kind')
      objects = [objects, compat_lettered(compat_children(h))];
    end
  end
end
