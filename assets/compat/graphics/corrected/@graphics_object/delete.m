function delete(h)
  % Delete graphics objects, and what was drawn for them.
  % Example:
  %   h = plot(magic(3));
  %   delete(h(1:2));
  for k = 1:numel(h)
    if isgraphics(h(k))
      state = compat_state(h(k));
      if isfield(state, 'remove')
        feval(state.remove, h(k));
      end
      builtin('@graphics_object/delete', h(k));
    end
  end
end
