function bar = compat_colorbar_of(ax)
  % The colour bars of an axes, or [].
  bar = [];
  objects = compat_children(compat_figure_of(ax));
  for k = 1:numel(objects)
    if isgraphics(objects(k), 'axes') && strcmp(get(objects(k), 'Tag', 'native'), 'colorbar')
      state = compat_state(objects(k));
      if isfield(state, 'peer') && state.peer == ax
        if isempty(bar)
          bar = objects(k);
        else
          bar = [bar; objects(k)];
        end
      end
    end
  end
end
