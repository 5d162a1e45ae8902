function h = compat_handle(h)
  % The objects that numbers stand for: 0 is the root, and any other is an open figure. Objects pass through.
  if ~isa(h, 'graphics_object')
    [h, found] = compat_open_handles(h);
    if ~all(found(:))
      error('graphics:handle', 'Invalid handle: as a number, only 0 (the root) and an open figure are objects.');
    end
  end
end
