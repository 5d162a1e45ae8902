function extent = compat_text_extent(h)
  % The rectangle round a text, as [left bottom width height] in its Units.
  if ~isfield(compat_state(h), 'role')
    position = get(h, 'Position', 'native');
    compat_new_text(h, '');
    set(h, 'Position', position);
  end
  extent = compat_read_text(h, 'Extent');
end
