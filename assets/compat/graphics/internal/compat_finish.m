function compat_finish(fig)
  % Complete what depends on the final limits and size of a figure, before it is drawn for good.
  objects = get(fig, 'Children', 'native');
  k = 0;
  while k < numel(objects)
    k = k + 1;
    if isgraphics(objects(k))
      state = compat_state(objects(k));
      if isfield(state, 'finish')
        feval(state.finish, objects(k));
      end
      if isgraphics(objects(k), 'axes')
        objects = [objects; get(objects(k), 'Children', 'native')];
      end
    end
  end
end
