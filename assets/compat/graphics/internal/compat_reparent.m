function compat_reparent(h, parent)
  % Move an object to another parent, which Nelson would not tell.
  before = get(h, 'Parent', 'native');
  parent = compat_handle(parent);
  set(h, 'native', 'Parent', parent);
  % The new parent lists it first, since Nelson frees an object that none lists.
  set(parent, 'native', 'Children', [compat_children(parent); h]);
  if ~isempty(before)
    rest = compat_children(before);
    set(before, 'native', 'Children', rest(~(rest == h)));
    if isgraphics(before, 'figure') && isequal(get(before, 'CurrentAxes', 'native'), h)
      set(before, 'native', 'CurrentAxes', []);
    end
  end
end
