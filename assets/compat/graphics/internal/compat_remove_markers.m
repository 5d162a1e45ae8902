function compat_remove_markers(h)
  % Delete what compat_draw_markers drew for a line.
  others = get(get(h, 'Parent', 'native'), 'Children', 'native');
  for k = reshape(find(strcmp(compat_each(others, 'Tag'), 'compat_markers')), 1, [])
    state = compat_state(others(k));
    if state.of == h
      delete(others(k));
    end
  end
end
