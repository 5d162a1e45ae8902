function series = compat_legend_series(ax)
  % A row of cells with the objects of an axes and of its second y axis that a legend lists, oldest first.
  children = compat_children(ax);
  state = compat_state(ax);
  if isfield(state, 'right') && isgraphics(state.right, 'axes')
    children = [children; compat_children(state.right)];
  end
  series = cell(1, 0);
  for k = 1:numel(children)
    state = compat_state(children(k));
    kind = get(children(k), 'Type', 'native');
    if isfield(state, 'kind')
      kind = state.kind;
    end
    listed = ~isfield(state, 'decoration') && ~any(strcmp(kind, {'text', 'image', 'light', 'rectangle', 'hggroup'}));
    for holder = {'added', 'properties'}
      if isfield(state, holder{1})
        own = state.(holder{1});
        if isfield(own, 'Annotation')
          listed = strcmp(own.Annotation.LegendInformation.IconDisplayStyle, 'on');
        end
        listed = listed && ~(isfield(own, 'HandleVisibility') && strcmp(own.HandleVisibility, 'off'));
      end
    end
    if listed
      series{end + 1} = children(k);
    end
  end
end
