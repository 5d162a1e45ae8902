function found = compat_figure_axes(fig)
  % A row of cells, with the handle, state and kind ('' for a plain one) of each native axes in a figure.
  children = get(fig, 'Children', 'native');
  found = cell(1, 0);
  for k = 1:numel(children)
    if isgraphics(children(k), 'axes')
      state = compat_state(children(k));
      kind = '';
      if isfield(state, 'kind')
        kind = state.kind;
      end
      found{end + 1} = struct('handle', children(k), 'state', state, 'kind', kind);
    end
  end
end
